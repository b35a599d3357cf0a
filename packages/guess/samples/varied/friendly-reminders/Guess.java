/*
 * Madison Notaperson
 * 50000303
 * This program has the computer guess a number that the user is thinking of.
 */
import java.util.*;

public class Guess {
	public static final int MAX_NUMBER = 100;

	//runs the intro and then the games
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		intro();
		String answer = "yes";
		while (answer.startsWith("y") || answer.startsWith("Y")) {
			game(input);
			System.out.println("That was fun! Would you like to play again? (yes or no)");
			answer = input.next();
		}
		System.out.println("Okay, have a great day :)");
	}

	//prints the instructions
	public static void intro() {
		System.out.println("*******************************");
		System.out.println("* Welcome to my guessing game *");
		System.out.println("*******************************");
		System.out.println("You think of a number and I will try and guess it!");
		System.out.println("Just give me a hint after every guess.");
	}

	//plays one game
	public static void game(Scanner input) {
		Random r = new Random();
		int min = 1;
		int max = MAX_NUMBER;
		int count = 0;
		int guess = 0;
		String hint = "";
		System.out.println("Think of a number 1-" + MAX_NUMBER + " but dont tell me!");
		while (!hint.equalsIgnoreCase("correct")) {
			guess = r.nextInt(max - min + 1) + min;
			count++;
			System.out.println("Hmmm... is your number " + guess + "?");
			System.out.println("(h = higher, l = lower, correct = I got it)");
			hint = input.next();
			if (hint.equalsIgnoreCase("h")) {
				min = guess + 1;
			} else if (hint.equalsIgnoreCase("l")) {
				max = guess - 1;
			}
		}
		System.out.println("Yay!! Your number was " + guess + " and it only took me " + count + " guesses!");
	}
}
