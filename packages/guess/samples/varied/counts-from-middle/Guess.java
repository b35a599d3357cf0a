//guessing game where the computer guesses your number
//tyler madeupson 50000305
import java.util.*;
public class Guess {
public static final int MAX=100;
static Scanner k=new Scanner(System.in);
//starts the game and asks to play again
public static void main(String[] args){
intro();
play();
System.out.println("again?");
String a=k.next();
while(a.charAt(0)=='y'||a.charAt(0)=='Y'){
play();
System.out.println("again?");
a=k.next();
}
}
//says the rules
public static void intro(){
System.out.println("think of a number 1 to "+MAX+" and i guess it. type h for higher l for lower or correct");
}
//plays a game, starts in the middle and goes up or down by one
public static void play(){
int g=MAX/2;
//int g2=g/2;
System.out.println(g+"?");
String s=k.next();
while(s.equals("correct")==false){
if(s.equals("h")){
g=g+1;}
if(s.equals("l")){
g=g-1;}
System.out.println(g+"?");
s=k.next();
}
System.out.println("i win");
}
}
