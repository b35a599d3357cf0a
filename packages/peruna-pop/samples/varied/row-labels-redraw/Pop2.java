// Sofia Lindqvist (48193910)
// Peruna Pop part 2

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
        System.out.println("Rules:\n 1. Pick a balloon.\n 2. $ pays 100.\n 3. P is a Peruna.\n 4. Have fun!");
        inflate();
        int count = 0;
        while (count < 20) {
            displayBalloons();
            int n = selectBalloon();
            if (n < 1 || n > 20) {
                System.err.println("ERROR: out of range");
            } else if (popped[n - 1]) {
                System.err.println("ERROR: already popped");
            } else {
                pop(n);
                count++;
            }
        }
        displayBalloons();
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
        for (int r = 0; r < 4; r++) {
            System.out.print("Row " + (r + 1) + ":");
            for (int i = r * 5; i < r * 5 + 5; i++) {
                System.out.printf("%4s", !popped[i] ? "" + (i + 1) : prizes[i] == 1 ? "P" : "$");
            }
            System.out.println();
        }
        System.out.println("YOU $" + money + " - " + perunas + " PERUNA");
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.println("Your move:");
        return in.nextInt();
    }

    // Pops one balloon
    public static void pop(int n) {
        popped[n - 1] = true;
        if (prizes[n - 1] == 1) {
            perunas++;
            System.out.println("Peruna scores!");
        } else {
            money += 100;
            System.out.println("You score!");
        }
    }
}
