/*
 * CS 1 section 004, lab 6, due 10/14
 * The computer trys to guess the users number and prints stats at the end
 */
package guess;
import java.util.Scanner;
import java.util.*;

/**
 *
 * @author student
 */
public class Guess
{
	public static final int MAXNUM=100;
	static int best=9999;

	public static void main(String args[])
	{
		Scanner console=new Scanner(System.in);
		int games=0,total=0;
		char again='y';
		haiku();
		while(again=='y'||again=='Y')
		{
			games++;
			System.out.println("\n------ GAME "+games+" ------");
			int t=game(console);
			total+=t;
			if(t<best) best=t;
			System.out.print("Do you want to play agian? ");
			again=console.next().charAt(0);
		}
		results(games,total);
	}
	//prints the intro
	public static void haiku()
	{
		System.out.println("Pick one, 1 to "+MAXNUM);
		System.out.println("h is higher, l lower");
		System.out.println("correct ends it all");
	}
	//plays 1 game and gives back how many trys
	public static int game(Scanner console)
	{
		int lo=1;int hi=MAXNUM;int trys=0;
		String a="";
		while(!a.equals("correct")){
			int g=(int)Math.ceil((lo+hi)/2.0);
			trys++;
			System.out.println("Is it "+g+"? (guess #"+trys+")");
			a=console.next();
			if(a.equals("h")){lo=g+1;}
			else if(a.equals("l")){hi=g-1;}
			//else if(a.equals("q")) System.exit(0);
		}
		if(trys==1) System.out.println("I got it right in 1 guess!");
		else System.out.println("I got it right in "+trys+" guesses!");
		return trys;
	}
	//the stats
	public static void results(int games,int total)
	{
		System.out.println("Overall results:");
		System.out.println("Total games   = "+games);
		System.out.println("Total guesses = "+total);
		System.out.printf("Guesses/game  = %.1f\n",(double)total/games);
		System.out.println("Best game     = "+best);
	}
}
