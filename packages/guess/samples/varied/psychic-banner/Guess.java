/* Chris Nobody, period 3
 * The Great Computini reads your mind: it guesses the number that you think of. */
import java.util.*;

public class Guess
{
	public static final int MAX_NUMBER = 100;

	//runs games until the player is done
	public static void main(String[] args)
	{
		Scanner console = new Scanner(System.in);
		banner();
		char again = 'y';
		while(again == 'y' || again == 'Y')
		{
			mindRead(console);
			System.out.print("Dare you challenge me once more? ");
			again = console.next().charAt(0);
		}
		System.out.println("*vanishes in a puff of smoke*");
	}

	//introduces the game
	public static void banner()
	{
		System.out.println("     .-\"\"\"-.\n    /  * .  \\\n    \\ .  *  /\n    _'-----'_\n   /_________\\");
		System.out.println("  THE GREAT COMPUTINI");
		System.out.println("Think of a number from 1 to " + MAX_NUMBER + " and I shall read your mind.");
		System.out.println("\th\t- yours is higher\n\tl\t- yours is lower\n\tcorrect\t- I got it");
	}

	//plays one game with random guesses
	public static void mindRead(Scanner console)
	{
		Random r = new Random();
		int bottom = 1, top = MAX_NUMBER, tries = 0;
		while(true)
		{
			int vision = bottom + r.nextInt(top - bottom + 1);
			tries++;
			System.out.print("The spirits whisper " + vision + " to me... are they right? ");
			String a = console.next();
			if(a.equals("correct"))
			{
				System.out.println("Behold! I needed only " + tries + " visions to see the " + vision + " in your head.");
				return;
			}
			if(a.equals("h")) bottom = vision + 1;
			if(a.equals("l")) top = vision - 1;
			if(bottom > top)
			{
				System.out.println("You LIE to the Great Computini!");
				return;
			}
		}
	}
}
