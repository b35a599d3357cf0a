// Caleb Osei (48238256)
// Peruna Pop part 3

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
        System.out.println("Prizes run from $50 to $1000. Four Perunas end it. Mind the frog (%).");
        inflate();
        while (perunas < 4) {
            displayBalloons();
            pop(selectBalloon());
        }
        if (money == 0) System.out.println("The game is over and you won $0. Ouch.");
        else System.out.println("The game is over and you won $" + money + "! That buys " + money / 5 + " corn dogs.");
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
        System.out.println();
        for (int i = 0; i < 20; i++) {
            String s = "No." + (i + 1);
            if (popped[i]) s = prizes[i] == 1 ? "P" : prizes[i] == -1 ? "%" : "$" + prizes[i];
            System.out.printf("%-8s", s);
            if (i % 4 == 3) System.out.println();
        }
        System.out.println(perunas + " Perunas, $" + money + " in the pot");
    }

    // Asks for a balloon
    public static int selectBalloon() {
        System.out.print("Which No.? ");
        int n = in.nextInt();
        while (n < 1 || n > 20 || popped[n - 1]) {
            System.out.print("That No. is not available. Which No.? ");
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
            System.out.println("It is your " + new String[] {"1st", "2nd", "3rd", "4th"}[perunas - 1] + " Peruna.");
        } else if (prize == -1) {
            System.out.println("Horned Frog! -$" + money);
            money = 0;
        } else {
            money += prize;
            System.out.println(prize == 1000 ? "JACKPOT!!! $1000" : "Nice, $" + prize);
        }
    }

    // Picks an amount of money
    public static int getBalloonValue() {
        return rand.nextInt(1, 21) * 50;
    }
}
