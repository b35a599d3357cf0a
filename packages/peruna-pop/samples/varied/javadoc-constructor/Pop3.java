/**
 * Peruna Pop (Pop3)
 *
 * @author Fay Fictional
 * @version student id 00042003
 */

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.Scanner;

public class Pop3 {

    public static final int PERUNA = 1;
    public static final int FROG = -1;
    private static Random generator = new Random();
    private static Scanner input = new Scanner(System.in);
    private int[] prizes;
    private boolean[] isPopped = new boolean[20];
    private int total;
    private int perunaCount;

    /** Creates a new game with no winnings. */
    public Pop3() {
        this.prizes = new int[20];
        this.total = 0;
        this.perunaCount = 0;
        inflate();
    }

    /** Shuffles the prizes and loads them into the array. */
    public void inflate() {
        ArrayList<Integer> bag = new ArrayList<>();
        for (int i = 1; i <= 10; i++) {
            bag.add(PERUNA);
            bag.add(getBalloonValue());
        }
        Collections.shuffle(bag);
        for (int i = 0; i < prizes.length; i++) {
            prizes[i] = bag.get(i);
        }
        int frogSpot = generator.nextInt(prizes.length);
        prizes[frogSpot] = FROG;
    }

    /** Returns a random multiple of 50, up to 1000. */
    public int getBalloonValue() {
        return generator.nextInt(1, 21) * 50;
    }

    /** Turns a prize into its symbol. */
    private static String symbol(int prize) {
        if (prize == FROG) {
            return "X";
        }
        return prize == PERUNA ? "P" : "$";
    }

    /** Formats an amount as currency. */
    private static String dollars(int amount) {
        return NumberFormat.getCurrencyInstance(java.util.Locale.US).format(amount);
    }

    /** Displays the balloons in two rows, and the totals. */
    public void displayBalloons() {
        String out = "\n";
        for (int i = 0; i < prizes.length; i++) {
            if (isPopped[i]) {
                out += "(" + symbol(prizes[i]) + ") ";
            } else {
                out += "(" + (i + 1) + ") ";
            }
            if (i == 9) {
                out += "\n";
            }
        }
        System.out.println(out);
        System.out.println("You have won " + dollars(total) + " and found " + perunaCount + " Peruna(s).");
    }

    /**
     * Prompts for a balloon.
     * @return the number the player chose
     */
    public int selectBalloon() {
        int number;
        boolean valid = false;
        do {
            System.out.println("Which balloon would you like to pop?");
            number = input.nextInt();
            if (number <= 0 || number > prizes.length) {
                System.out.println("That balloon does not exist.");
            } else if (isPopped[number - 1]) {
                System.out.println("That balloon has been popped already.");
            } else {
                valid = true;
            }
        } while (!valid);
        return number;
    }

    /**
     * Pops one balloon and updates the totals.
     * @param number the balloon, counting from 1
     */
    public void pop(int number) {
        int index = number - 1;
        isPopped[index] = true;
        if (prizes[index] == PERUNA) {
            perunaCount++;
            System.out.println("Balloon #" + number + " contained a Peruna.");
        } else if (prizes[index] == FROG) {
            total = 0;
            System.out.println("Balloon #" + number + " contained the Horned Frog. Your money is gone.");
        } else {
            total += prizes[index];
            System.out.println("Congradulations, balloon #" + number + " contained " + dollars(prizes[index]) + "!");
        }
    }

    /** Plays the game. */
    public static void main(String[] args) {
        Pop3 p = new Pop3();
        boolean playing = true;
        while (playing) {
            p.displayBalloons();
            p.pop(p.selectBalloon());
            playing = p.perunaCount < 4;
        }
        System.out.println("\nThe game is over. Final winnings: " + dollars(p.total));
    }
}
