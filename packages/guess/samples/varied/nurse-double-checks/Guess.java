/**
 * Number guessing. The user thinks of a number and the computer finds it,
 * checking every answer before acting on it.
 * @author Blessing Madeup
 */
import java.util.Scanner;

public class Guess {

	private static final int MIN_NUMBER = 1;
	private static final int MAX_NUMBER = 100;

	/** Introduces, plays, and repeats with consent. */
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		explainProcedure();
		boolean consent = true;
		while (consent) {
			playGame(input);
			consent = askConsent(input);
		}
		System.out.println("All done. Take care of yourself.");
		input.close();
	}

	/** Tells the user what is going to happen. */
	private static void explainProcedure() {
		System.out.println("Hello, I'm going to guess your number today. It won't take long.");
		System.out.println("  - Choose a number from " + MIN_NUMBER + " to " + MAX_NUMBER);
		System.out.println("  - h = your number is higher");
		System.out.println("  - l = your number is lower");
		System.out.println("  - correct = I found it");
	}

	/** Plays a single game. */
	private static void playGame(Scanner input) {
		int lowest = MIN_NUMBER;
		int highest = MAX_NUMBER;
		boolean found = false;
		while (!found) {
			int guess = lowest + (highest - lowest + 1) / 2;
			System.out.println();
			System.out.println("So far I know it is between " + lowest + " and " + highest + ".");
			System.out.print("Is it " + guess + "? (h/l/correct) ");
			String answer = input.next();
			while (!isValid(answer)) {
				System.out.print("Sorry, I didn't catch that. h, l or correct please: ");
				answer = input.next();
			}
			if (answer.equalsIgnoreCase("h")) {
				System.out.println("Higher than " + guess + ", thank you.");
				lowest = guess + 1;
			} else if (answer.equalsIgnoreCase("l")) {
				System.out.println("Lower than " + guess + ", thank you.");
				highest = guess - 1;
			} else {
				System.out.println("Lovely, well done.");
				found = true;
			}
		}
	}

	/** True for the three allowed answers. */
	private static boolean isValid(String a) {
		return a.equalsIgnoreCase("h") || a.equalsIgnoreCase("l") || a.equalsIgnoreCase("correct");
	}

	/** Asks about another game until the answer is clear. */
	private static boolean askConsent(Scanner input) {
		while (true) {
			System.out.print("Are you happy to go again? ");
			String word = input.next().toLowerCase();
			if (word.startsWith("y")) return true;
			if (word.startsWith("n")) return false;
			System.out.println("I need a yes or a no.");
		}
	}
}
