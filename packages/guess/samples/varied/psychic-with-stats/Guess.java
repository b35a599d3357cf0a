/* ~~~ THE GREAT ZOLTRON 3000 ~~~
 * by Flash Fictional (ID 4242424)
 * A mind reader that finds the player's number from hints, and keeps career statistics. */
import java.util.*;

public class Guess {
    public static final int CEILING = 100;

    /** Runs the seance and prints the career statistics. */
    public static void main(String[] args) {
        Scanner mortal = new Scanner(System.in);
        Random spirits = new Random();
        grandEntrance();
        int games = 0, total = 0, best = Integer.MAX_VALUE;
        char more = 'Y';
        while (more == 'Y') {
            System.out.printf("%n======= READING #%d =======%n", ++games);
            int tries = readMind(mortal, spirits);
            total += tries;
            best = Math.min(best, tries);
            System.out.print("Dare you challenge me once more? [Y/N] ");
            more = Character.toUpperCase(mortal.next().charAt(0));
        }
        System.out.printf("%nMinds read : %d%nVisions    : %d%nAverage    : %.2f%nBest       : %d%n", games, total, (double) total / games, best);
        System.out.println("*vanishes in a puff of smoke*");
    }

    /** Explains the game, dramatically. */
    public static void grandEntrance() {
        System.out.println("*".repeat(44));
        System.out.println("   I AM THE GREAT ZOLTRON 3000");
        System.out.println("*".repeat(44));
        System.out.printf("Hide a number from 1 to %d in your mind, and I shall find it.%n", CEILING);
        System.out.println("Type h if yours is higher, l if it is lower, or correct when I amaze you.");
    }

    /** Plays one game with random guesses and returns how many it took. */
    public static int readMind(Scanner mortal, Random spirits) {
        int floor = 1, roof = CEILING, tries = 0;
        while (floor <= roof) {
            int vision = floor + spirits.nextInt(roof - floor + 1);
            tries++;
            System.out.printf("[Vision %d] %s %d! (odds: 1 in %d) > ", tries, flourish(spirits), vision, roof - floor + 1);
            switch (mortal.next().toLowerCase()) {
                case "h" -> floor = vision + 1;
                case "l" -> roof = vision - 1;
                case "correct" -> {
                    System.out.println("BEHOLD! " + vision + ", in a mere " + tries + (tries == 1 ? " vision." : " visions."));
                    return tries;
                }
                default -> System.out.println("The spirits know not that word.");
            }
        }
        System.out.println("You DARE lie to Zoltron?");
        return tries;
    }

    /** Picks a mystical phrase. */
    public static String flourish(Random spirits) {
        return switch (spirits.nextInt(3)) {
            case 0 -> "The mists reveal...";
            case 1 -> "The stars spell out";
            default -> "Surely it is";
        };
    }
}
