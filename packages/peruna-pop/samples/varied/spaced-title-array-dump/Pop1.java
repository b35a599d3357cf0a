/*
 * Peruna Pop, version 1
 * Name: Lucia Ferrer
 * Student id: 48142173
 */

import java.util.*;

public class Pop1 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static int money = 0;
    static int perunas = 0;

    // Runs the game
    public static void main(String[] args) {
        inflate();
        while (true) {
            displayBalloons();
            pop(selectBalloon());
        }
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
        System.out.println("$$$$$$ P E R U N A   P O P $$$$$$");
        String[] marks = new String[20];
        for (int i = 0; i < 20; i++) marks[i] = prizes[i] == 1 ? "P" : "$";
        System.out.println(Arrays.toString(marks));
        System.out.println("cash=" + money + ", perunas=" + perunas);
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("which one?? ");
        return in.nextInt();
    }

    // Pops one balloon
    public static void pop(int n) {
        if (prizes[n - 1] == 100) {
            money = money + 100;
            System.out.println("cha-ching $$$");
        } else {
            perunas = perunas + 1;
            System.out.println("lol its peruna :P");
        }
    }
}
