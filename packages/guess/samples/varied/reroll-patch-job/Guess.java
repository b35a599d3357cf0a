//Dee Bugger 1230000
//the computer trys to guess your number untill it gets it
import java.util.*;
public class Guess {
public static final int MAXNUM=100;
static int low=1;
static int high=MAXNUM;
static Scanner scan=new Scanner(System.in);

	//starts it and asks to play agian
	public static void main(String[] args) {
		intro();
		play();
		while(true) {
			System.out.println("wanna go agian");
			String a=scan.next();
			a=a.substring(0,1);
			if(a.equalsIgnoreCase("y")) {
				low=1; //have to put these back!!
				high=MAXNUM;
				play();
			}
			else if(a.equalsIgnoreCase("n")) {
				System.out.println("k bye");
				System.exit(0);
			}
		}
	}
	//says the instructions
	public static void intro() {
		System.out.println("Think of a number 1 thru "+MAXNUM+" and ill guess it. put h for higher l for lower and correct if i got it");
	}
	//does one game
	public static void play() {
		boolean done=false;
		int old=0;
		while(done!=true) {
			if(low>high) { //it froze without this
				System.out.println("hey you cheated");
				return;
			}
			int guess=(int)(Math.random()*MAXNUM)+1;
			while(guess<low||guess>high) {
				guess=(int)(Math.random()*MAXNUM)+1;
			}
			//System.out.println(low+" "+high);
			if(low==high) System.out.println("it has to be "+guess);
			else System.out.println("is it "+guess);
			String ans=scan.next();
			if(ans.equals("h")||ans.equals("H")) { low=guess; low++; }
			else if(ans.equals("l")||ans.equals("L")) { high=guess; high--; }
			else if(ans.equalsIgnoreCase("correct")) done=true;
			else System.out.println("what");
			old=guess;
		}
		System.out.println("yesss i knew it was "+old);
	}
}
