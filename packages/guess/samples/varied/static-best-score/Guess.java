// Guess.java by Jane Doe-Nut
// You think of a number and the computer finds it. Remembers its best game.
import java.util.*; // for Scanner

public class Guess {
	public static final int HIGHEST = 100;
	static Scanner console = new Scanner(System.in);
	static int gameNumber = 0;
	static int best = 0;

	// runs the intro and then the games
	public static void main(String[] args) {
		introduction();
		boolean keepGoing = true;
		while (keepGoing == true) {
			game();
			System.out.println("That was fun! Would you like another round?");
			String s = console.next();
			if (s.substring(0, 1).equalsIgnoreCase("n")) {
				keepGoing = false;
			}
		}
		System.out.println("Thanks for playing with me! My best game took " + best + " tries.");
	}

	// says hi and explains what to type
	public static void introduction() {
		System.out.println("Hi there! In this game YOU pick the number and I do the guessing.");
		System.out.println("Just tell me if your number is higher (h), lower (l) or correct.");
	}

	// does one game, tooSmall and tooBig are numbers it can't be
	public static void game() {
		gameNumber++;
		System.out.println();
		System.out.println("~~ Game " + gameNumber + " ~~");
		System.out.println("Your number can be anything from 1 up to " + HIGHEST + ".");
		int tooSmall = 0;
		int tooBig = HIGHEST + 1;
		for (int tries = 1; true; tries++) {
			int guess = (tooSmall + tooBig) / 2;
			String hint = getHint(console, "Could it be " + guess + "? (h/l/correct) ");
			if (hint.equals("h")) {
				tooSmall = guess;
			} else if (hint.equals("l")) {
				tooBig = guess;
			} else {
				System.out.println("Yay!! Your number was " + guess + "!");
				if (best == 0 || tries < best) {
					best = tries;
				}
				return;
			}
		}
	}

	// keeps prompting until the hint is one of the three allowed
	public static String getHint(Scanner console, String prompt) {
		System.out.print(prompt);
		String hint = console.next();
		while (!(hint.equals("h") || hint.equals("l") || hint.equals("correct"))) {
			System.out.println("Oops, I didn't understand that.");
			System.out.print(prompt);
			hint = console.next();
		}
		return hint;
	}
}
