/**
 * Peruna Pop balloon game.
 * @author Pat Placeholder (SMU ID 00000013)
 */
package lab7;

import java.util.*;

public class Pop3 {
    static final int COUNT = 20;
    static final int PERUNA = 1;
    static final int FROG = -1;
    static int total, found;

    /** Sets up and loops over the turns. */
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] prizes = inflate();
        boolean[] gone = new boolean[COUNT];
        int turn = 1;
        do {
            System.out.println("\n=== Turn " + turn++ + " ===");
            displayBalloons(prizes, gone);
            pop(selectBalloon(in, gone), prizes, gone);
        } while (found < 4);
        System.out.printf("The game has ended. You leave with $%,d.00%n", total);
    }

    /** Builds the shuffled prizes. */
    static int[] inflate() {
        List<Integer> bag = new ArrayList<>();
        for (int i = 0; i < COUNT / 2; i++) {
            bag.add(PERUNA);
            bag.add(getBalloonValue());
        }
        Collections.shuffle(bag);
        int[] prizes = new int[COUNT];
        for (int i = 0; i < COUNT; i++) prizes[i] = bag.get(i);
        prizes[new Random().nextInt(COUNT)] = FROG;
        return prizes;
    }

    /** Returns a random multiple of 50 up to 1000. */
    static int getBalloonValue() {
        return new Random().nextInt(1, 21) * 50;
    }

    /** Shows two rows of balloons, then the totals. */
    static void displayBalloons(int[] prizes, boolean[] gone) {
        for (int i = 0; i < COUNT; i++) {
            String face = prizes[i] == PERUNA ? "P" : "$";
            if (prizes[i] == FROG) face = "X";
            if (!gone[i]) face = String.valueOf(i + 1);
            System.out.print("(" + face + ")" + (i % 10 == 9 ? "\n" : "\t"));
        }
        System.out.printf("Total earnings: $%,d.00%n", total);
        System.out.println("Perunas found: " + found);
    }

    /** Reads the player's choice. */
    static int selectBalloon(Scanner in, boolean[] gone) {
        while (true) {
            System.out.print("Select a balloon: ");
            int n = Integer.parseInt(in.nextLine().trim());
            if (n < 1 || n > COUNT) System.out.println("Please stay between 1 and " + COUNT + ".");
            else if (gone[n - 1]) System.out.println("You popped " + n + " before.");
            else return n;
        }
    }

    /** Pops the balloon and updates the totals. */
    static void pop(int number, int[] prizes, boolean[] gone) {
        gone[number - 1] = true;
        int prize = prizes[number - 1];
        if (prize == PERUNA) {
            found++;
            System.out.println("Balloon " + number + " contained a Peruna. No money this time.");
        } else if (prize == FROG) {
            System.out.println("Balloon " + number + " contained the Horned Frog. You lost $" + total + ".");
            total = 0;
        } else {
            total += prize;
            System.out.println("Balloon " + number + " contained $" + prize + ".");
        }
    }
}
