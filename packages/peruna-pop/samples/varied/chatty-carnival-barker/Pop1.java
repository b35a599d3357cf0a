/* Marisol Fakeworth
 * SMU ID 40001111
 * CSE 1341 Lab 6 part 1
 */
import java.util.Random;
import java.util.Scanner;

public class Pop1
{
	static int[] ballons = new int[20];
	static int moneyWon = 0;
	static int perunas = 0;
	static Random rand = new Random();
	static Scanner keyboard = new Scanner(System.in);

	//runs the game
	public static void main(String[] args)
	{
		System.out.println("~~~ STEP RIGHT UP to PERUNA POP!!! ~~~");
		System.out.println("There are 20 ballons, 10 have a Peruna hiding in them. Pony up!");
		inflate();
		while(true)
		{
			displayBalloons();
			int pick = selectBalloon();
			pop(pick);
		}
	}

	//fills them all with money then puts in the 10 perunas
	public static void inflate()
	{
		for(int i = 0; i < 20; i++)
			ballons[i] = 100;
		int placed = 0;
		while(placed < 10)
		{
			int spot = rand.nextInt(20);
			if(ballons[spot] != 1)
			{
				ballons[spot] = 1;
				placed++;
			}
		}
	}

	//prints the wall
	public static void displayBalloons()
	{
		System.out.println();
		for(int i = 0; i < 20; i++)
		{
			if(ballons[i] == 1)
				System.out.print("(P)\t");
			else
				System.out.print("($)\t");
			if(i == 4 || i == 9 || i == 14 || i == 19)
				System.out.println();
		}
		System.out.println("So far you have won $" + moneyWon + " and you have found " + perunas + " Peruna's");
	}

	//asks wich one to pop
	public static int selectBalloon()
	{
		System.out.print("Throw your dart! Wich ballon (1-20)?? ");
		int n = keyboard.nextInt();
		return n;
	}

	//pops it and adds up the prize
	public static void pop(int n)
	{
		if(ballons[n-1] == 1)
		{
			System.out.println("POP!!! Neighhh its a Peruna");
			perunas++;
		}
		else
		{
			System.out.println("POP!!! Cha-ching $" + ballons[n-1] + " falls out");
			moneyWon += ballons[n-1];
		}
	}
}
