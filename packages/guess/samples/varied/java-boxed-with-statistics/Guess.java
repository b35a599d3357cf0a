/** Guessing game where the PC does the guessing, with stats at the end. */
import java.util.Scanner;
public class Guess
{
	static final int MAX_NUM = 100;
	/** Shows the instructions */
	public static void instructions()
	{
		System.out.println("+------------------+\n|  GUESSING GAME   |\n+------------------+");
		System.out.println("Choose any whole number up to " + MAX_NUM + ". If I say 7 and yours is 9, type h.");
		System.out.println("If its 3, type l. If I get it type correct.");
	}
	/** Plays a game and returns the guess count */
	public static int play(Scanner console, int game)
	{
		System.out.println("--- Game " + game + " ---");
		int min = 0;
		int max = MAX_NUM + 1;
		int count = 0;
		boolean done = false;
		while (!done)
		{
			int guess = min + (max - min) / 2;
			count++;
			System.out.printf("%2d) I guess...%5d%n    h / l / correct: ", count, guess);
			String hint = console.next();
			if (hint.equalsIgnoreCase("H")) { min = guess; System.out.println("    OK, more than " + guess); }
			if (hint.equalsIgnoreCase("L")) { max = guess; System.out.println("    OK, less than " + guess); }
			done = hint.equalsIgnoreCase("correct");
		}
		return count;
	}
	/** Asks about another game */
	public static boolean more(Scanner console)
	{
		System.out.print("Continue (Y/N): ");
		return console.next().substring(0, 1).equalsIgnoreCase("y");
	}
	public static void main(String[] args)
	{
		Scanner console = new Scanner(System.in);
		instructions();
		int games = 1;
		int total = play(console, games);
		while (more(console)) { games++; total += play(console, games); }
		System.out.printf("Games: %d  Guesses: %d  Average: %.2f%n", games, total, (double) total / games);
	}
}
