/*=========================================*
 *  PERUNA POP: ULTIMATE EDITION
 *  Coded by ....... Maximus Notreal
 *  Student ID ..... 99887766
 *=========================================*/
import java.util.Random;
import java.util.Scanner;

public class Pop2 {
    static final int COUNT = 20, PER_ROW = 4, PERUNA = 1;
    static final String[] CHEERS = {"KA-CHING!", "Nice dart!", "The crowd goes wild!"};
    static final Random RNG = new Random();
    static final Scanner IN = new Scanner(System.in);
    static int[] wall = new int[COUNT];
    static boolean[] burst = new boolean[COUNT];
    static int bank, herd, darts;

    /** Welcomes the player and runs the booth. */
    public static void main(String[] args) {
        System.out.println("*** STEP RIGHT UP to PERUNA POP! ***");
        System.out.println("20 balloons! Fabulous cash! Tiny horses! PONY UP!");
        inflate();
        while (darts < COUNT) {
            displayBalloons();
            pop(selectBalloon());
        }
        displayBalloons();
        System.out.println("You cleared the WHOLE WALL. Legend.");
    }

    /** Deals ten of each, then does a proper Fisher-Yates shuffle. */
    static void inflate() {
        for (int i = 0; i < COUNT; i++) wall[i] = i % 2 == 0 ? PERUNA : 100;
        for (int i = COUNT - 1; i > 0; i--) {
            int j = RNG.nextInt(i + 1), t = wall[i];
            wall[i] = wall[j];
            wall[j] = t;
        }
    }

    /** Works out what is painted on a balloon. */
    static String face(int i) {
        if (!burst[i]) return String.format("%02d", i + 1);
        return wall[i] == PERUNA ? "P" : "$";
    }

    /** Draws the scoreboard and the balloons, strings and all. */
    static void displayBalloons() {
        System.out.printf("%n<< DART #%d >>  BANK: $%,d  |  PERUNAS: %d%n", darts + 1, bank, herd);
        for (int r = 0; r < COUNT; r += PER_ROW) {
            System.out.println("  .--.  ".repeat(PER_ROW));
            for (int i = r; i < r + PER_ROW; i++) System.out.printf(" ( %2s ) ", face(i));
            System.out.println("\n" + "  `--'  ".repeat(PER_ROW));
        }
    }

    /** Asks for a target and returns its number. */
    static int selectBalloon() {
        System.out.print("Take aim, champ ==> ");
        int target = Integer.parseInt(IN.nextLine().trim());
        if (target < 1 || target > COUNT) {
            System.out.println("Whoa, you nearly hit the popcorn guy! Stick to 1-20.");
            return selectBalloon();
        }
        if (burst[target - 1]) {
            System.out.println("That one's already in shreds!");
            return selectBalloon();
        }
        return target;
    }

    /** Bursts the balloon and settles up. */
    static void pop(int number) {
        int prize = wall[number - 1];
        burst[number - 1] = true;
        darts++;
        System.out.println("3... 2... 1... BANG!");
        if (prize == PERUNA) {
            herd++;
            System.out.println("NEIGHHH! A Peruna gallops out of #" + number + "!");
        } else {
            bank += prize;
            System.out.printf("%s $%,d flutters down!%n", CHEERS[RNG.nextInt(CHEERS.length)], prize);
        }
    }
}
