/*
 * Peruna Pop, version 3
 * Name: Bea Thornton
 * Student id: 48230865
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
        String again;
        do {
            money = 0;
            perunas = 0;
            popped = new boolean[20];
            inflate();
            int turns = 0;
            while (perunas < 4) {
                displayBalloons();
                pop(selectBalloon());
                turns++;
            }
            System.out.println("---- Summary ----\nBalloons popped: " + turns + "\nWinnings:\n    $" + money + "\nAverage per pop: $" + money / turns);
            System.out.print("Play again? (y/n) ");
            again = in.next();
        } while (again.equalsIgnoreCase("y"));
    }

    // Hides the prizes
    public static void inflate() {
        Arrays.fill(prizes, 1);
        int placed = 0;
        while (placed < 10) {
            int spot = rand.nextInt(20);
            if (prizes[spot] == 1) {
                prizes[spot] = getBalloonValue();
                placed++;
            }
        }
        prizes[rand.nextInt(20)] = -1;
    }

    // Shows the balloons and the totals
    public static void displayBalloons() {
        for (int i = 0; i < 20; i++) {
            System.out.printf("[%2s]", !popped[i] ? "" + (i + 1) : prizes[i] == 1 ? "P" : prizes[i] == -1 ? "HF" : "$");
            if (i % 10 == 9) System.out.println();
        }
        System.out.println("Money\tPerunas");
        System.out.println(money + "\t" + perunas);
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("Select (1 - 20) >> ");
        int n = in.nextInt();
        while (n < 1 || n > 20 || popped[n - 1]) {
            System.out.print("Invalid. Select (1 - 20) >> ");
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
            System.out.println("You got: Peruna");
        } else if (prize == -1) {
            System.out.println("You got: Horned Frog");
            money = 0;
        } else {
            money += prize;
            System.out.println("You got: " + prize);
        }
    }

    // Picks an amount of money
    public static int getBalloonValue() {
        return (int) (Math.random() * 20) * 50 + 50;
    }
}
