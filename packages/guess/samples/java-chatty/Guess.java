package homework;

import java.util.Scanner;

/**
 * A model-written sample. It asks for a name, waits before each game, keeps its state in fields and
 * names the last possible number without asking.
 */
public class Guess {
    static final int LOWEST = 1;
    static final int HIGHEST = 100;
    static final int TOO_HIGH = HIGHEST + 1;
    static final int POINTS = 100;
    static Scanner in = new Scanner(System.in);
    static int below;
    static int above;

    /** Starts everything. */
    public static void main(String[] args) {
        hello();
        while (true) {
            round();
            System.out.println("Another round? (y/n)");
            System.out.print("> ");
            char letter = in.next().charAt(0);
            in.nextLine();
            if (letter == 'n' || letter == 'N') {
                System.out.println("Bye!");
                System.exit(0);
            }
        }
    }

    /** Greets the player. */
    static void hello() {
        System.out.print("Welcome to lab 5 of CS 100! What is your name? ");
        String name = in.nextLine();
        System.out.println("Hi " + name + ", I read minds.");
    }

    /** One game. */
    static void round() {
        below = LOWEST - 1;
        above = TOO_HIGH;
        System.out.println("Choose a number from " + LOWEST + " to " + HIGHEST + " and press Enter.");
        in.nextLine();
        while (above - below > 2) {
            int middle = (below + above) / 2;
            System.out.println("Is " + middle + " your number? I have " + (above - below - 1) + " options.");
            System.out.print("> ");
            String line = in.nextLine().trim();
            if (line.equalsIgnoreCase("correct")) {
                System.out.println("Yes! " + POINTS + " points to me.");
                return;
            } else if (line.equalsIgnoreCase("h")) {
                System.out.println("So it is higher than " + middle + ".");
                below = middle;
            } else if (line.equalsIgnoreCase("l")) {
                System.out.println("So it is lower than " + middle + ".");
                above = middle;
            }
        }
        System.out.println("Then it has to be " + (below + 1) + "!");
    }
}
