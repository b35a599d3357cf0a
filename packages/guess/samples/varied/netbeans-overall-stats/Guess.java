/*
 * Guessing game where the computer finds the user's number,
 * then reports statistics about all the games.
 */
package guess;

import java.util.Scanner;

/**
 * @author lplaceholder
 */
public class Guess {

    static final int RANGE = 100;

    /**
     * Plays the games and adds up the statistics.
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int games = 0, total = 0, best = Integer.MAX_VALUE;
        haiku();
        do {
            games++;
            System.out.printf("%n===== GAME %d =====%n", games);
            int n = oneGame(in);
            total += n;
            best = Math.min(best, n);
            System.out.println("Play again (yes/no)?");
        } while (in.next().toUpperCase().startsWith("Y"));
        System.out.printf("Overall results:%n\ttotal games   = %d%n\ttotal guesses = %d%n\tguesses/game  = %.1f%n\tbest game     = %d%n",
                games, total, (double) total / games, best);
    }

    /** Prints the introduction. */
    private static void haiku() {
        System.out.println("You pick a number\nI will try to work it out\nPlease be honest, friend\n");
        System.out.printf("(Stay within 1-%d. Reply h if yours is higher, l if lower, or correct.)%n", RANGE);
    }

    /** Plays a game and returns how many guesses it took. */
    private static int oneGame(Scanner in) {
        int lo = 1, hi = RANGE, count = 0;
        String reply;
        do {
            int mid = lo + (hi - lo) / 2;
            System.out.printf("Guess #%d:\t%d\t[h/l/correct] ", ++count, mid);
            reply = in.next().toLowerCase();
            switch (reply) {
                case "h": lo = mid + 1; break;
                case "l": hi = mid - 1; break;
                case "correct": break;
                default:
                    System.out.println("Unrecognized.");
                    count--;
            }
        } while (!reply.equals("correct"));
        System.out.printf("Solved in %d guess%s.%n", count, count == 1 ? "" : "es");
        return count;
    }
}
