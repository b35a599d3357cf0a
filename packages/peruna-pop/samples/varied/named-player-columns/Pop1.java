// Dev Malhotra (48149564)
// Peruna Pop part 1

import java.util.*;

public class Pop1 {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();
    static int[] prizes = new int[20];
    static int money = 0;
    static int perunas = 0;
    static String player;

    // Runs the game
    public static void main(String[] args) {
        System.out.print("What is your name? ");
        player = in.nextLine();
        System.out.println("Good luck, " + player + "!");
        inflate();
        do {
            displayBalloons();
            pop(selectBalloon());
        } while (true);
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
        for (int r = 0; r < 5; r++) {
            for (int i = r; i < 20; i += 5) System.out.printf("%2d) %s\t", i + 1, prizes[i] == 1 ? "P" : "$");
            System.out.println();
        }
        System.out.println(player + "'s winnings: $" + money);
        System.out.println("Perunas found: " + perunas + " of 10");
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print(player + ", choose [1..20]: ");
        return in.nextInt();
    }

    // Pops one balloon
    public static void pop(int n) {
        if (prizes[n - 1] == 1) {
            perunas++;
            System.out.println("That is Peruna number " + perunas + ".");
        } else {
            money += 100;
            System.out.println("+$100");
        }
    }
}
