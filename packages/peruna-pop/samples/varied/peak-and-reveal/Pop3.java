// Jonah Weiss (48216083)
// Peruna Pop part 3

import java.util.*;

public class Pop3 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static boolean[] popped = new boolean[20];
    static int money = 0;
    static int perunas = 0;
    static int best = 0;

    // Runs the game
    public static void main(String[] args) {
        inflate();
        while (perunas < 4) {
            displayBalloons();
            pop(selectBalloon());
        }
        System.out.printf("GAME OVER. You leave with $%,d (your peak was $%,d).%n", money, best);
        System.out.println("Here is where everything was:");
        for (int i = 0; i < 20; i++) {
            System.out.printf("%7s", prizes[i] == 1 ? "P" : prizes[i] == -1 ? "FROG" : "$" + prizes[i]);
            if (i % 5 == 4) System.out.println();
        }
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
            System.out.printf("(%4s)", !popped[i] ? "" + (i + 1) : prizes[i] == 1 ? "P" : prizes[i] == -1 ? "FROG" : "$");
            if (i % 5 == 4) System.out.println();
        }
        System.out.printf("Best: $%,d   Now: $%,d   Perunas: %d/4%n", best, money, perunas);
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("Next balloon: ");
        int n = in.nextInt();
        while (n < 1 || n > 20 || popped[n - 1]) {
            System.out.print("Try a different one: ");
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
            System.out.println("Peruna! " + (4 - perunas) + " more and you are done.");
        } else if (prize == -1) {
            System.out.println("Ribbit. There goes your $" + money + ".");
            money = 0;
        } else {
            money += prize;
            best = Math.max(best, money);
            System.out.printf("You win $%,d.%n", prize);
        }
    }

    // Picks an amount of money
    public static int getBalloonValue() {
        return 50 * (rand.nextInt(20) + 1);
    }
}
