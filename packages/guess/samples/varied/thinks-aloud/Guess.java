/**
 * Guesses the player's secret number, telling them what it knows so far.
 * @author Pat Placeholder
 */
import java.util.Scanner;

public class Guess {
    private static final int UPPER_BOUND = 100;

    /** Introduces the game and then repeats it. */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        printWelcome();
        playGame(input);
        while (wantsMore(input)) {
            playGame(input);
        }
        System.out.println("Thanks for playing.");
        input.close();
    }

    /** Prints the rules. */
    private static void printWelcome() {
        System.out.println("Welcome! Here is how it works:");
        System.out.println(" 1) You pick a whole number no bigger than " + UPPER_BOUND + ".");
        System.out.println(" 2) I make a guess.");
        System.out.println(" 3) You answer h (higher), l (lower) or correct.");
    }

    /** Plays a single game. */
    private static void playGame(Scanner input) {
        int min = 1;
        int max = UPPER_BOUND;
        while (min <= max) {
            int guess = min + (max - min + 1) / 2;
            System.out.println("It must be between " + min + " and " + max + ", so I'll say " + guess + ".");
            String hint = getHint(input);
            if (hint.equals("correct")) {
                System.out.println("Your number was " + guess + "!");
                return;
            } else if (hint.equals("l")) {
                max = guess - 1;
            } else {
                min = guess + 1;
            }
        }
        System.out.println("That's impossible, you cheated.");
    }

    /** Asks until the hint is valid. */
    private static String getHint(Scanner input) {
        System.out.print("Your hint: ");
        String hint = input.next();
        while (!hint.equals("h") && !hint.equals("l") && !hint.equals("correct")) {
            System.out.print("Only h, l or correct please: ");
            hint = input.next();
        }
        return hint;
    }

    /** Returns true if the player wants a rematch. */
    private static boolean wantsMore(Scanner input) {
        System.out.print("Rematch? [yes/no] ");
        return input.next().substring(0, 1).equalsIgnoreCase("y");
    }
}
