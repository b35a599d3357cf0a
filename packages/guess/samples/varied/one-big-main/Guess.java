import java.util.*;
public class Guess {
public static final int N=100;
public static void main(String[] args){
Scanner s=new Scanner(System.in);
System.out.println("guessing game. i guess ur number, answer h (higher) l (lower) or correct");
String p="y";
while(p.equals("y")){
int a=1,b=N;
System.out.println("number between 1 and "+N);
String r="";
while(!r.equals("correct")){
int g=(a+b)/2;
System.out.println(g+"?");
r=s.next();
if(r.equals("h"))a=g+1;
else if(r.equals("l"))b=g-1;}
System.out.println("again? y/n");
p=s.next();}
}}
