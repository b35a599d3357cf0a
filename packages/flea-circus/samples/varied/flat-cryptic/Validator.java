import java.util.Scanner;
public class Validator{
static Scanner s=new Scanner(System.in);
static int num(String p,int l,int h){
while(true){System.out.print(p);
try{int x=Integer.parseInt(s.nextLine().trim());if(x>=l&&x<=h)return x;}catch(NumberFormatException e){}
System.out.println("no");}}
static int r(int n){return (int)(Math.random()*n);}
}
