/**
 * Pop1 - the Peruna Pop fairground game.
 *
 * @author Anneliese Invented
 * Student ID: 50000201
 */
import java.util.Random;
import java.util.Scanner;

public class Pop1 {
    private static final int COUNT = 20;
    private static final int PER_ROW = 5;
    private static final int PERUNA = 1;

    private final int[] prizes = new int[COUNT];
    private final Random rng = new Random();
    private final Scanner in = new Scanner(System.in);
    private int winnings;
    private int perunas;

    /** Creates a game and plays it. */
    public static void main(String[] args) {
        new Pop1().play();
    }

    /** Runs the turns. */
    private void play() {
        System.out.println("PERUNA POP\nFind the cash and dodge the ponies.");
        inflate();
        while (true) {
            displayBalloons();
            pop(selectBalloon());
        }
    }

    /** Fills half with cash and half with Perunas, then does a Fisher-Yates shuffle. */
    private void inflate() {
        for (int i = 0; i < COUNT; i++) {
            prizes[i] = i < COUNT / 2 ? 100 : PERUNA;
        }
        for (int i = COUNT - 1; i > 0; i--) {
            int j = rng.nextInt(i + 1);
            int held = prizes[i];
            prizes[i] = prizes[j];
            prizes[j] = held;
        }
    }

    /** Returns the text for the balloon at an index. */
    private String label(int index) {
        return prizes[index] == PERUNA ? "P" : "$";
    }

    /** Draws the totals and the wall. */
    private void displayBalloons() {
        String rule = "+----".repeat(PER_ROW) + "+";
        System.out.printf("%nWinnings: $%,d | Perunas found: %d%n", winnings, perunas);
        System.out.println(rule);
        for (int i = 0; i < COUNT; i++) {
            System.out.printf("| %2s ", label(i));
            if ((i + 1) % PER_ROW == 0) {
                System.out.println("|\n" + rule);
            }
        }
    }

    /** Asks for a balloon and returns its number, counted from 1. */
    private int selectBalloon() {
        System.out.print("Throw your dart at > ");
        return in.nextInt();
    }

    /** Reveals a balloon and updates the totals. */
    private void pop(int number) {
        int prize = prizes[number - 1];
        if (prize == PERUNA) {
            perunas++;
            System.out.println("Neigh! #" + number + " was hiding a Peruna.");
        } else {
            winnings += prize;
            System.out.printf("Nice throw! #%d was hiding $%,d.%n", number, prize);
        }
    }
}
