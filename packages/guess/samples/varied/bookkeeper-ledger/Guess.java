// Guess.java - Maureen Notreal, Tuesday evenings
// The computer works out the user's number by halving, and keeps an account of its tries.
import java.util.*;

public class Guess {
    public static final int UPPER_LIMIT = 100;

    // Runs the games and carries the totals forward.
    public static void main(String[] args) {
        Scanner desk = new Scanner(System.in);
        int games = 0;
        int broughtForward = 0;
        String reply = "Y";
        printTerms();
        while (reply.toUpperCase().startsWith("Y")) {
            games = games + 1;
            broughtForward = broughtForward + oneGame(desk);
            System.out.println("Tries carried forward: " + broughtForward);
            System.out.print("Open a new page and play again (Y/N)? ");
            reply = desk.next();
        }
        System.out.println("------ CLOSING BALANCE ------");
        System.out.printf("Games   %8d%nTries   %8d%nAverage %8.2f%n", games, broughtForward, (double) broughtForward / games);
    }

    // Explains the game.
    public static void printTerms() {
        System.out.println("Please note down a whole number, 1 to " + UPPER_LIMIT + " inclusive.");
        System.out.println("I will submit estimates. Enter h if yours is higher, l if yours is lower,");
        System.out.println("or correct when our figures agree.");
    }

    // Plays one game and returns the tries it took.
    public static int oneGame(Scanner desk) {
        int floor = 1;
        int ceiling = UPPER_LIMIT;
        int tries = 0;
        String entry = "";
        while (!entry.equals("correct")) {
            int estimate = (floor + ceiling) / 2;
            tries = tries + 1;
            System.out.print("Try no. " + tries + " ........ " + estimate + "   Your entry: ");
            entry = desk.next();
            if (entry.equals("h")) {
                floor = estimate + 1;
            } else if (entry.equals("l")) {
                ceiling = estimate - 1;
            }
        }
        System.out.println("Reconciled in " + tries + " tries.");
        return tries;
    }
}
