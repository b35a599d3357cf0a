//guessing game where the computer does the guessing
package homework5;
import java.util.*;
public class Guess {
public static final int max=100;
//main method, loops the game
public static void main(String[] args){
    Scanner s=new Scanner(System.in);
    Instructions();
    boolean done=false;
    while(done==false){
        Game(s);
        System.out.print("play agian?? ");
        String a=s.next();
        if(a.startsWith("n")||a.startsWith("N")){done=true;}
    }
}
//tells you how to play
public static void Instructions(){
    System.out.println("hi! think of a number from 1 to "+max+" and ill guess it");
    System.out.println("say h for higher or l for lower or correct");
}
//does one game
public static void Game(Scanner s){
    int tooSmall=0;
    int tooBig=max+1;
    String ans="x";
    while(!ans.equals("correct")){
        int n=(int)(Math.random()*max)+1;
        while(n<=tooSmall||n>=tooBig){
            n=(int)(Math.random()*max)+1;
        }
        //System.out.println(tooSmall+" "+tooBig);
        System.out.println("hmmm "+n+"?");
        ans=s.next();
        if(ans.equals("h"))tooSmall=n;
        if(ans.equals("l"))tooBig=n;
    }
    System.out.println("yay :)");
}
}
