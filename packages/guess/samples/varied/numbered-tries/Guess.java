/*
 * Guess.java - by Moe Madeup (00000012)
 * A mind reader that finds your number by cutting the range in half.
 */
import java.util.Scanner;

public class Guess
{
	static final int LIMIT = 100;
	static Scanner kb = new Scanner(System.in);

	/** Starts everything. */
	public static void main(String[] args)
	{
		banner();
		char c;
		int round = 1;
		do
		{
			System.out.println("----- ROUND " + round++ + " -----");
			readMind();
			System.out.println("Would you like to go again (Y/N)");
			c = kb.next().charAt(0);
		} while (c == 'y' || c == 'Y');
		System.out.println("Goodbye!");
	}

	/** Shows the title and directions. */
	static void banner()
	{
		System.out.println("*********************\n*  THE MIND READER  *\n*********************");
		System.out.println("Pick a number 1-" + LIMIT + " and keep it secret. I will guess it.");
		System.out.println("h = go higher, l = go lower, correct = I win");
	}

	/** One whole game. */
	static void readMind()
	{
		int bottom = 1;
		int top = LIMIT;
		for (int tries = 1; ; tries++)
		{
			int mid = (bottom + top) / 2;
			System.out.println("Guess #" + tries + ": " + mid);
			System.out.print("> ");
			switch (kb.next().toLowerCase())
			{
				case "h": bottom = mid + 1; break;
				case "l": top = mid - 1; break;
				case "correct":
					System.out.println("Ha! " + mid + ", and it only took " + tries + " tries.");
					return;
				default:
					System.out.println("Huh?");
					tries--;
			}
		}
	}
}
