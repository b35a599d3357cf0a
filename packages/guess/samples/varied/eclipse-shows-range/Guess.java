// Homework 4: reverse guessing game. The computer narrows down the player's number.

package homework4;

import java.util.Scanner;

public class Guess {

	private static final int UPPER = 100;
	private Scanner sc = new Scanner(System.in);

	// Makes the game object and repeats games
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Guess guessgame = new Guess();
		guessgame.instructions();
		do {
			guessgame.guesser();
		} while (guessgame.replay());
	}

	// Shows the rules
	void instructions() {
		System.out.println("************ RULES ************");
		System.out.println("1) Pick a secret number, 1 to " + UPPER);
		System.out.println("2) I make a guess");
		System.out.println("3) You say h (go higher), l (go lower) or correct");
		System.out.println("*******************************");
	}

	// Plays a single game
	void guesser() {
		int min = 1;
		int max = UPPER;
		boolean won = false;
		while (!won) {
			int g = (int) Math.ceil((min + max) / 2.0);
			System.out.println("It must be between " + min + " and " + max + ".");
			System.out.print("Is it " + g + "? ");
			char c = sc.next().charAt(0);
			if (c == 'h')
				min = g + 1;
			else if (c == 'l')
				max = g - 1;
			else if (c == 'c')
				won = true;
		}
		System.out.println("COMPUTER WINS");
	}

	// Asks until it gets a yes or a no
	boolean replay() {
		while (true) {
			System.out.print("Rematch? ");
			char c = Character.toLowerCase(sc.next().charAt(0));
			if (c == 'y')
				return true;
			if (c == 'n')
				return false;
			System.out.println("y or n!");
		}
	}
}
