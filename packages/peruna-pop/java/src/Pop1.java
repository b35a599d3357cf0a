/*
 * Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.
 *
 * Name: Funfair reference solution
 * Student id: 00000000
 */

import java.util.Random;
import java.util.Scanner;

public class Pop1 {
    private static final int BALLOONS = 20;
    private static final int PER_ROW = 5;
    private static final int PRIZE_MONEY = 100;

    /** Stands for a Peruna among the prizes. Any other prize is an amount of money. */
    private static final int PERUNA = 1;

    /** What selectBalloon returns when the input has ended. */
    private static final int NO_BALLOON = 0;

    private final Scanner keyboard = new Scanner(System.in);
    private final Random random = new Random();

    /** Balloon 1 is at index 0. */
    private final int[] prizes = new int[BALLOONS];
    private int money = 0;
    private int perunas = 0;

    /** Starts a game. */
    public static void main(String[] args) {
        new Pop1().play();
    }

    /** Takes turns for as long as there is input. */
    public void play() {
        System.out.println("Welcome to Peruna Pop!");
        inflate();
        while (true) {
            displayBalloons();
            int number = selectBalloon();
            if (number == NO_BALLOON) {
                return;
            }
            pop(number);
        }
    }

    /** Hides money in half of the balloons and Perunas in the rest. */
    public void inflate() {
        for (int i = 0; i < BALLOONS; i++) {
            prizes[i] = i < BALLOONS / 2 ? PRIZE_MONEY : PERUNA;
        }
        shuffle();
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

    /** Shows the balloons in rows, and the totals under them. */
    public void displayBalloons() {
        System.out.println();
        for (int number = 1; number <= BALLOONS; number++) {
            System.out.printf("[%2s]", label(number));
            System.out.print(number % PER_ROW == 0 ? "\n" : " ");
        }
        System.out.println("Money: $" + money + "   Perunas: " + perunas);
    }

    /** Returns the symbol for a balloon's prize. */
    private String label(int number) {
        return prizes[number - 1] == PERUNA ? "P" : "$";
    }

    /** Asks until the player names a balloon, and returns its number. */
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
            } else {
                return number;
            }
        }
    }

    /** Reveals the prize in a balloon, counted from 1, and updates the totals. */
    public void pop(int number) {
        int prize = prizes[number - 1];
        if (prize == PERUNA) {
            perunas++;
            System.out.println("It's a Peruna!");
        } else {
            money += prize;
            System.out.println("You win $" + prize + "!");
        }
    }
}
