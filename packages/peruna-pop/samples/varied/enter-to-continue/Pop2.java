/**
 * Balloon game, version 2.
 * @author Wren Castillo, ID 48179128
 */

import java.util.*;

public class Pop2 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static boolean[] popped = new boolean[20];
    static int money = 0;
    static int perunas = 0;

    // Runs the game
    public static void main(String[] args) {
        inflate();
        while (perunas < 4) {
            displayBalloons();
            pop(selectBalloon());
            System.out.println("(press Enter to continue)");
            in.nextLine();
        }
        System.out.println("4 Perunas! You finished with $" + money);
    }

    // Hides the prizes
    public static void inflate() {
        for (int i = 0; i < 20; i++) prizes[i] = i < 10 ? 1 : 100;
        for (int i = 19; i > 0; i--) {
            int j = rand.nextInt(i + 1);
            int temp = prizes[i];
            prizes[i] = prizes[j];
            prizes[j] = temp;
        }
    }

    // Shows the balloons and the totals
    public static void displayBalloons() {
        System.out.println("Money so far..... $" + money);
        System.out.println("Perunas so far... " + perunas);
        for (int i = 0; i < 20; i++) {
            System.out.printf("| %-3s", !popped[i] ? "" + (i + 1) : prizes[i] == 1 ? "P" : "$");
            if (i % 5 == 4) System.out.println("|\n--------------------------");
        }
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("Pick a balloon: ");
        int n = Integer.parseInt(in.nextLine().trim());
        if (n < 1 || n > 20) {
            System.out.println("Um, " + n + " is not on the wall.");
            return selectBalloon();
        }
        if (popped[n - 1]) {
            System.out.println("You did that one, it was " + (prizes[n - 1] == 1 ? "a Peruna." : "$100."));
            return selectBalloon();
        }
        return n;
    }

    // Pops one balloon
    public static void pop(int n) {
        popped[n - 1] = true;
        if (prizes[n - 1] == 1) {
            perunas++;
            System.out.println("Uh oh, Peruna!");
        } else {
            money += 100;
            System.out.println("You found $100!");
        }
    }
}
