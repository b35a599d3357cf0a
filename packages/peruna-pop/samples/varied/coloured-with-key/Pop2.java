/*
 * Peruna Pop, version 2
 * Name: Kofi Mensah
 * Student id: 48186519
 */

import java.util.*;

public class Pop2 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static boolean[] popped = new boolean[20];
    static int money = 0;
    static int perunas = 0;
    static final String GREEN = "\u001B[32m";
    static final String RED = "\u001B[1;31m";
    static final String RESET = "\u001B[0m";

    // Runs the game
    public static void main(String[] args) {
        inflate();
        for (int round = 1; round <= 20; round++) {
            System.out.println("\n===== Round " + round + " of 20 =====");
            displayBalloons();
            pop(selectBalloon());
        }
        System.out.println("All gone. Thanks for playing!");
    }

    // Hides the prizes
    public static void inflate() {
        Arrays.fill(prizes, 1);
        int placed = 0;
        while (placed < 10) {
            int spot = rand.nextInt(20);
            if (prizes[spot] == 1) {
                prizes[spot] = 100;
                placed++;
            }
        }
    }

    // Shows the balloons and the totals
    public static void displayBalloons() {
        for (int i = 0; i < 20; i++) {
            if (!popped[i]) System.out.print("{" + (i + 1) + "}");
            else if (prizes[i] == 1) System.out.print(RED + "*P*" + RESET);
            else System.out.print(GREEN + "*$*" + RESET);
            System.out.print(i % 10 == 9 ? "\n" : "\t");
        }
        System.out.println("Key: {7} = not popped, *$* = $100, *P* = Peruna");
        System.out.println("Score: " + GREEN + "$" + money + RESET + " (" + money / 100 + " hits), " + RED + perunas + RESET + " Peruna(s)");
    }

    // Asks for a balloon
    public static int selectBalloon() {
        int n;
        do {
            System.out.print("Enter an unpopped balloon from 1 to 20: ");
            n = in.nextInt();
        } while (n < 1 || n > 20 || popped[n - 1]);
        return n;
    }

    // Pops one balloon
    public static void pop(int n) {
        popped[n - 1] = true;
        if (prizes[n - 1] == 1) perunas++;
        else money += 100;
        System.out.println("BANG! #" + n + " --> " + (prizes[n - 1] == 1 ? "P" : "$"));
    }
}
