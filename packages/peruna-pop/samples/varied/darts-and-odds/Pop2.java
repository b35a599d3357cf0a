// Hugo Brandt (48171737)
// Peruna Pop part 2

import java.util.*;

public class Pop2 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static boolean[] popped = new boolean[20];
    static int money = 0;
    static int perunas = 0;
    static int darts = 20;

    // Runs the game
    public static void main(String[] args) {
        inflate();
        while (darts > 0) {
            displayBalloons();
            pop(selectBalloon());
        }
        displayBalloons();
        System.out.println("Out of darts!");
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
            if (popped[i]) System.out.print(prizes[i] == 1 ? "<PP>" : "<$$>");
            else System.out.printf("<%02d>", i + 1);
            System.out.print(i % 4 == 3 ? "\n" : " ");
        }
        System.out.println("Won: $" + money + " / $1000 | Perunas: " + perunas + " / 10 | Darts: " + darts);
        if (darts > 0) System.out.println("Chance of money next: " + (1000 - money) / darts + "%");
    }

    // Asks for a balloon
    public static int selectBalloon() {
        while (true) {
            System.out.print("Throw at: ");
            int n = in.nextInt();
            if (n >= 1 && n <= 20 && !popped[n - 1]) return n;
            System.out.print("No good. Still up:");
            for (int i = 0; i < 20; i++) if (!popped[i]) System.out.print(" " + (i + 1));
            System.out.println();
        }
    }

    // Pops one balloon
    public static void pop(int n) {
        popped[n - 1] = true;
        darts--;
        if (prizes[n - 1] == 1) {
            perunas++;
            System.out.println("Peruna.");
        } else {
            money += 100;
            System.out.println("$100!");
        }
    }
}
