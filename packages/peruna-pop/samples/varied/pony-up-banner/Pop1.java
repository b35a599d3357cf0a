/*****************************
 * Casey Notaperson
 * SMU ID: 12345678
 * CSE 1341 - Peruna Pop part 1
 *****************************/
import java.util.Random;
import java.util.Scanner;

public class Pop1
{
	static int[] balloons = new int[20];
	static int money = 0;
	static int perunas = 0;
	static Scanner s = new Scanner(System.in);
	static Random r = new Random();

	//prints the title and runs the game
	public static void main(String[] args)
	{
		System.out.println(" ___  ___  ___ ");
		System.out.println("| _ \\/ _ \\| _ \\");
		System.out.println("|  _/ (_) |  _/");
		System.out.println("|_|  \\___/|_|  ");
		System.out.println("$$$$$ WELCOME TO PERUNA POP $$$$$");
		System.out.println("There are 20 balloons. P means Peruna and $ means cash. Pony up!");
		inflate();
		while(true)
		{
			displayBalloons();
			pop(selectBalloon());
		}
	}

	//fills everything with Perunas then puts money in 10 of them
	public static void inflate()
	{
		for(int i = 0; i < 20; i++)
			balloons[i] = 1;
		int count = 0;
		while(count < 10)
		{
			int spot = r.nextInt(20);
			if(balloons[spot] == 1)
			{
				balloons[spot] = 100;
				count++;
			}
		}
	}

	//prints the wall in 4 columns and the score
	public static void displayBalloons()
	{
		System.out.println("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
		for(int i = 0; i < 20; i++)
		{
			if(balloons[i] == 1)
				System.out.print("(P)\t");
			else
				System.out.print("($)\t");
			if(i % 4 == 3)
				System.out.println("\n |\t |\t |\t |");
		}
		System.out.println("So far you have won $" + money + " and run into " + perunas + " Peruna(s).");
	}

	//asks the user for a balloon
	public static int selectBalloon()
	{
		System.out.print("Throw your dart! Which balloon are you aiming at? ");
		int n = s.nextInt();
		return n;
	}

	//pops the balloon and changes the score
	public static void pop(int n)
	{
		System.out.println("*** POP!!! ***");
		if(balloons[n - 1] == 1)
		{
			System.out.println("Neigh! No money in there, just a Peruna.");
			perunas++;
		}
		else
		{
			System.out.println("Cha-ching! Balloon " + n + " had $" + balloons[n - 1] + " inside.");
			money += balloons[n - 1];
		}
	}
}
