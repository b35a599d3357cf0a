/**
 * A Guess object works out the number that the user has in mind.
 * @author Ima Keener, X0000001
 */
package assignment4;

import java.util.Scanner;

public class Guess {
    private static final int LOWER_BOUND = 1;
    private static final int UPPER_BOUND = 100;
    private final Scanner console;

    /** Creates a guesser that listens to the given console. */
    public Guess(Scanner console) {
        this.console = console;
    }

    /** Describes the game. */
    public void introduce() {
        System.out.println("Choose an integer between " + LOWER_BOUND + " and " + UPPER_BOUND + " inclusive, and I will deduce it.\n"
                + "Respond \"h\" if it is higher than my guess, \"l\" if lower, or \"correct\".");
    }

    /** Plays a single game. */
    public void playGame() {
        int attempts = search(LOWER_BOUND, UPPER_BOUND);
        System.out.println("Solved. Attempts required: " + attempts);
    }

    /** Searches a range recursively, and returns the number of guesses. */
    private int search(int from, int to) {
        int midpoint = from + (to - from) / 2;
        System.out.print("Candidates " + from + " to " + to + "; I guess " + midpoint + ". Response: ");
        switch (console.next()) {
            case "correct":
                return 1;
            case "h":
                return 1 + search(midpoint + 1, to);
            case "l":
                return 1 + search(from, midpoint - 1);
            default:
                System.out.println("Unrecognised response.");
                return search(from, to);
        }
    }

    /** Asks whether the user wants another game. */
    public boolean wantsRematch() {
        System.out.print("Would you like a rematch? ");
        return this.console.next().toLowerCase().startsWith("y");
    }

    /** Creates the guesser and runs it. */
    public static void main(String[] args) {
        Guess guesser = new Guess(new Scanner(System.in));
        guesser.introduce();
        do {
            guesser.playGame();
        } while (guesser.wantsRematch());
    }
}
