// Joss Unrealman  CSC 142
// Guessing game. User picks the number, program finds it.
import java.util.*;
public class Guess {
	public static int max = 100;
	// starts the program
	public static void main(String[] args) {
		Scanner c = new Scanner(System.in);
		start();
		String s = "Y";
		while (s.charAt(0) != 'n' && s.charAt(0) != 'N') {
			game(c);
			System.out.print("play agan? ");
			s = c.next();
		}
		System.out.print("Bye");
	}
	// tells the user what to do
	public static void start() {
		System.out.println("Lets play a game, I guess and you say h (its higher), l (its lower) or correct");
	}
	// guesses by cutting in half
	public static void game(Scanner c) {
		int num1 = 1;
		int num2 = max - 1;
		System.out.println("Think of a number between 1 and " + max + " ...");
		while (num1 <= num2) {
			int num3 = (int) Math.round((num1 + num2) / 2.0);
			System.out.println("Computer guesses : " + num3);
			String s = c.next();
			if (s.contains("correct")) {
				break;
			} else if (s.equals("h")) {
				num1 = num3 + 1;
			} else {
				num2 = num3 - 1;
			}
		}
	}
}
