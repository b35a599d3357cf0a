// Imani Cole (48127391)
// Peruna Pop part 1

import java.util.*;

public class Pop1 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static int money = 0;
    static int perunas = 0;

    // Runs the game
    public static void main(String[] args) {
        System.out.println("*** PERUNA POP ***   $ = $100, P = Peruna");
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
        for (int r = 0; r < 4; r++) {
            System.out.println(" .-.    .-.    .-.    .-.    .-.");
            for (int c = 0; c < 5; c++) System.out.print("( " + (prizes[r * 5 + c] == 1 ? "P" : "$") + " )  ");
            System.out.println();
            System.out.println(" `v'    `v'    `v'    `v'    `v'");
            for (int c = 0; c < 5; c++) System.out.printf(" #%-5d", r * 5 + c + 1);
            System.out.println();
        }
        System.out.println("You have " + money + " dollars and " + perunas + (perunas == 1 ? " pony." : " ponies."));
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("Aim at #");
        return in.nextInt();
    }

    // Pops one balloon
    public static void pop(int n) {
        System.out.println("3... 2... 1... POP!");
        if (prizes[n - 1] == 1) {
            perunas++;
            System.out.println("Neigh! No money in there, just Peruna.");
        } else {
            money += 100;
            System.out.println("Phew, not a Peruna. Here is $100.");
        }
    }
}
