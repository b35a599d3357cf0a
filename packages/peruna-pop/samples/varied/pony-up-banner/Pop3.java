/*****************************
 * Casey Notaperson
 * SMU ID: 12345678
 * CSE 1341 - Peruna Pop part 3
 *****************************/
import java.util.Random;
import java.util.Scanner;

public class Pop3
{
	static int[] balloons = new int[20];
	static boolean[] popped = new boolean[20];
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
		System.out.println("If you find 4 Perunas its game over, and watch out for the Horned Frog (TCU boo)");
		inflate();
		while(perunas < 4)
		{
			displayBalloons();
			pop(selectBalloon());
		}
		displayBalloons();
		System.out.println("Thats 4 Perunas so the game is done, you walk away with $" + money + " in your pocket!");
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
				balloons[spot] = getBalloonValue();
				count++;
			}
		}
		balloons[r.nextInt(20)] = -1;
	}

	//prints the wall in 4 columns and the score
	public static void displayBalloons()
	{
		System.out.println("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
		for(int i = 0; i < 20; i++)
		{
			if(!popped[i])
				System.out.print("(" + (i + 1) + ")\t");
			else if(balloons[i] == -1)
				System.out.print("(HF)\t");
			else if(balloons[i] == 1)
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
		while(n < 1 || n > 20 || popped[n - 1])
		{
			System.out.print("You missed! Aim at a balloon thats still on the wall: ");
			n = s.nextInt();
		}
		return n;
	}

	//pops the balloon and changes the score
	public static void pop(int n)
	{
		popped[n - 1] = true;
		System.out.println("*** POP!!! ***");
		if(balloons[n - 1] == 1)
		{
			System.out.println("Neigh! No money in there, just a Peruna.");
			perunas++;
		}
		else if(balloons[n - 1] == -1)
		{
			System.out.println("Ribbit... the Horned Frog just ate your $" + money + "!");
			money = 0;
		}
		else
		{
			System.out.println("Cha-ching! Balloon " + n + " had $" + balloons[n - 1] + " inside.");
			money += balloons[n - 1];
		}
	}

	//random prize 50 to 1000
	public static int getBalloonValue()
	{
		return (r.nextInt(20) + 1) * 50;
	}
}
