/**
 * Balloon game, version 3.
 * @author Aiko Tanaka, ID 48223474
 */

import java.util.*;

public class Pop3 {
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
        }
        displayBalloons();
        System.out.println("Strike 4, you're out! Prize money: " + money + " dollars");
        System.out.println("Thanks for visiting State Fair 2026");
    }

    // Hides the prizes
    public static void inflate() {
        for (int i = 0; i < 20; i++) prizes[i] = i < 10 ? 1 : getBalloonValue();
        for (int i = 19; i > 0; i--) {
            int j = rand.nextInt(i + 1);
            int temp = prizes[i];
            prizes[i] = prizes[j];
            prizes[j] = temp;
        }
        prizes[(int) (Math.random() * 20)] = -1;
    }

    // Shows the balloons and the totals
    public static void displayBalloons() {
        System.out.println("Cash: " + money + "   Perunas: " + perunas + " [" + "X".repeat(perunas) + "_".repeat(4 - perunas) + "]");
        for (int i = 0; i < 20; i++) {
            String s = "" + (i + 1);
            if (popped[i]) s = prizes[i] == 1 ? "P" : prizes[i] == -1 ? ">:(" : "$";
            System.out.print(s + (i % 5 == 4 ? "\n" : "\t"));
        }
        if (perunas == 3) System.out.println("WARNING: 1 more Peruna and it's game over!");
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("Pop: ");
        int n = in.nextInt();
        while (n < 1 || n > 20 || popped[n - 1]) {
            System.out.print("Nope. Pop: ");
            n = in.nextInt();
        }
        return n;
    }

    // Pops one balloon
    public static void pop(int n) {
        popped[n - 1] = true;
        int prize = prizes[n - 1];
        if (prize == 1) {
            perunas++;
            System.out.println("Strike " + perunas + "!");
        } else if (prize == -1) {
            System.out.println("  @..@\n (----)\n( >__< )\nBoo TCU! Bankrupt!");
            money = 0;
        } else {
            money += prize;
            System.out.println(money - prize + " + " + prize + " = " + money);
        }
    }

    // Picks an amount of money
    public static int getBalloonValue() {
        int value;
        do {
            value = rand.nextInt(1001);
        } while (value == 0 || value % 50 != 0);
        return value;
    }
}
