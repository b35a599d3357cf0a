/**
 * Balloon game, version 1.
 * @author Owen Pratt, ID 48134782
 */

import java.util.*;

public class Pop1 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static int money = 0;
    static int perunas = 0;
    static int turn = 1;

    // Runs the game
    public static void main(String[] args) {
        inflate();
        for (;; turn++) {
            displayBalloons();
            int choice = selectBalloon();
            pop(choice);
        }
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
        System.out.println("+------+----------+---------+");
        System.out.println("| Turn | Money    | Perunas |");
        System.out.printf("| %4d | $%,7.2f | %7d |%n", turn, (double) money, perunas);
        System.out.println("+------+----------+---------+");
        for (int i = 0; i < 20; i++) {
            if (i % 5 == 0) System.out.printf("%2d-%2d: ", i + 1, i + 5);
            System.out.print(prizes[i] == 1 ? "P " : "$ ");
            if (i % 5 == 4) System.out.println();
        }
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.println("Balloon number, please:");
        return Integer.parseInt(in.nextLine().trim());
    }

    // Pops one balloon
    public static void pop(int n) {
        int before = money;
        if (prizes[n - 1] == 1) perunas++;
        else money += prizes[n - 1];
        System.out.println("Balloon " + n + " held " + (prizes[n - 1] == 1 ? "a Peruna" : "$100") + ". Balance: $" + before + " -> $" + money);
    }
}
