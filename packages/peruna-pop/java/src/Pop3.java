/*
 * Peruna Pop, version 3: random amounts, the Horned Frog, and an end at the fourth Peruna.
 *
 * Name: Funfair reference solution
 * Student id: 00000000
 */

import java.util.Random;
import java.util.Scanner;

public class Pop3 {
    private static final int BALLOONS = 20;
    private static final int PER_ROW = 5;
    private static final int AMOUNT_STEP = 50;
    private static final int HIGHEST_AMOUNT = 1000;
    private static final int PERUNA_LIMIT = 4;

    /** These two stand for a Peruna and the frog. Any other prize is an amount of money. */
    private static final int PERUNA = 1;
    private static final int FROG = -1;

    /** What selectBalloon returns when the input has ended. */
    private static final int NO_BALLOON = 0;

    private final Scanner keyboard = new Scanner(System.in);
    private final Random random = new Random();

    /** Balloon 1 is at index 0. */
    private final int[] prizes = new int[BALLOONS];
    private final boolean[] popped = new boolean[BALLOONS];
    private int money = 0;
    private int perunas = 0;

    /** Starts a game. */
    public static void main(String[] args) {
        new Pop3().play();
    }

    /** Takes turns until the last Peruna allowed, then shows the winnings. */
    public void play() {
        System.out.println("Welcome to Peruna Pop!");
        inflate();
        while (perunas < PERUNA_LIMIT) {
            displayBalloons();
            int number = selectBalloon();
            if (number == NO_BALLOON) {
                return;
            }
            pop(number);
        }
        System.out.println();
        System.out.println("Game over. You take home $" + money + ".");
    }

    /** Hides money in half of the balloons and Perunas in the rest; the frog then replaces one. */
    public void inflate() {
        for (int i = 0; i < BALLOONS; i++) {
            prizes[i] = i < BALLOONS / 2 ? getBalloonValue() : PERUNA;
        }
        shuffle();
        prizes[random.nextInt(BALLOONS)] = FROG;
    }

    /** Mixes the prizes. Swapping only moves them about, so there are still ten of each kind. */
    private void shuffle() {
        for (int last = BALLOONS - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int saved = prizes[last];
            prizes[last] = prizes[other];
            prizes[other] = saved;
        }
    }

    /** Returns one of 50, 100, 150 and so on up to 1000, each as likely as the others. */
    public int getBalloonValue() {
        int steps = random.nextInt(HIGHEST_AMOUNT / AMOUNT_STEP) + 1;
        return steps * AMOUNT_STEP;
    }

    /** Shows the balloons in rows, and the totals under them. */
    public void displayBalloons() {
        System.out.println();
        for (int number = 1; number <= BALLOONS; number++) {
            System.out.printf("[%2s]", label(number));
            System.out.print(number % PER_ROW == 0 ? "\n" : " ");
        }
        System.out.println("Money: $" + money + "   Perunas: " + perunas);
    }

    /** Returns a balloon's number or, once it is popped, the symbol for its prize. */
    private String label(int number) {
        if (!popped[number - 1]) {
            return String.valueOf(number);
        }
        if (prizes[number - 1] == FROG) {
            return "F";
        }
        return prizes[number - 1] == PERUNA ? "P" : "$";
    }

    /** Asks until the player names a balloon that is still whole, and returns its number. */
    public int selectBalloon() {
        while (true) {
            System.out.print("Pop which balloon (1-" + BALLOONS + ")? ");
            if (!keyboard.hasNextLine()) {
                System.out.println();
                return NO_BALLOON;
            }
            Scanner answer = new Scanner(keyboard.nextLine());
            if (!answer.hasNextInt()) {
                System.out.println("Please type a whole number.");
                continue;
            }
            int number = answer.nextInt();
            if (number < 1 || number > BALLOONS) {
                System.out.println("There is no balloon " + number + ".");
            } else if (popped[number - 1]) {
                System.out.println("Balloon " + number + " is already popped.");
            } else {
                return number;
            }
        }
    }

    /** Reveals the prize in a balloon, counted from 1, and updates the totals. */
    public void pop(int number) {
        int prize = prizes[number - 1];
        popped[number - 1] = true;
        if (prize == PERUNA) {
            perunas++;
            System.out.println("It's a Peruna!");
        } else if (prize == FROG) {
            money = 0;
            System.out.println("The Horned Frog! You lose all your money.");
        } else {
            money += prize;
            System.out.println("You win $" + prize + "!");
        }
    }
}
