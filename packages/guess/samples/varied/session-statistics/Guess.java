/**
 * Guess: the computer finds the user's secret number by binary search,
 * and reports some statistics when the user has finished.
 *
 * @author Noor Imaginary (50000301)
 */
import java.util.Scanner;

public class Guess {
    public static final int UPPER_LIMIT = 100;

    /** Plays games until the user stops, then prints a summary. */
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        printIntroduction();
        int games = 0;
        int total = 0;
        do {
            games++;
            System.out.println("\n----- Round " + games + " -----");
            total += playGame(console);
        } while (wantsAnother(console));
        System.out.printf("%nRounds played: %d%nAverage tries: %.1f%n", games, (double) total / games);
    }

    /** Explains the rules. */
    private static void printIntroduction() {
        System.out.println("MIND READER");
        System.out.println("Choose a secret whole number and I will work it out. Reply with:");
        System.out.println("  h        if yours is higher");
        System.out.println("  l        if yours is lower");
        System.out.println("  correct  if I have it");
    }

    /** Plays one game and returns how many guesses it took. */
    private static int playGame(Scanner console) {
        int low = 1;
        int high = UPPER_LIMIT;
        int tries = 0;
        System.out.println("Pick something from 1 to " + UPPER_LIMIT + ".");
        while (low <= high) {
            int guess = low + (high - low) / 2;
            tries++;
            System.out.print("Try #" + tries + ": is it " + guess + "? ");
            String hint = readHint(console);
            if (hint.equals("correct")) {
                System.out.println("Found it in " + tries + (tries == 1 ? " try." : " tries."));
                return tries;
            } else if (hint.equals("h")) {
                low = guess + 1;
            } else {
                high = guess - 1;
            }
        }
        System.out.println("Those hints contradict each other!");
        return tries;
    }

    /** Reads words until one is a valid hint. */
    private static String readHint(Scanner console) {
        String hint = console.next().toLowerCase();
        while (!hint.equals("h") && !hint.equals("l") && !hint.equals("correct")) {
            System.out.print("Please answer h, l or correct: ");
            hint = console.next().toLowerCase();
        }
        return hint;
    }

    /** Asks about another game and goes by the first letter. */
    private static boolean wantsAnother(Scanner console) {
        while (true) {
            System.out.print("Another round? [y/n] ");
            char first = Character.toLowerCase(console.next().charAt(0));
            if (first == 'y' || first == 'n') {
                return first == 'y';
            }
        }
    }
}
