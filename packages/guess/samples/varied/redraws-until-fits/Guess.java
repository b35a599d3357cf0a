//guess.java - computer guesses ur number by picking random ones that still fit
import java.util.*;
public class Guess{
final static int LIMIT=100;
static int low,high,num;
static Scanner kb=new Scanner(System.in);
//starts everything
public static void main(String args[]){
intro();
play();
}
//says what to do
static void intro(){
System.out.println("-=-=- NUMBER GUESSER v2.0 -=-=-");
System.out.println("think of a # (1-"+LIMIT+") and ill guess it. h=urs is higher l=urs is lower correct=i win");
}
//plays 1 game then asks about another
static void play(){
low=1;
high=LIMIT;
String s="";
while(s.compareTo("correct")!=0&&low<=high){
  do{
    num=(int)(Math.random()*LIMIT)+1;
  }while(num<low||num>high);
  //System.out.println(low+" "+high);
  System.out.println(num+"?");
  s=kb.next();
  if(s.equals("h")){low=num+1;}
  if(s.equals("l")){high=num-1;}
}
if(low>high)System.out.println("cheater");
else System.out.println("gg ez");
System.out.println("1 more? y/n");
s=kb.next();
if(s.startsWith("y")||s.startsWith("Y"))play();
else System.out.println("k bye");
}
}
