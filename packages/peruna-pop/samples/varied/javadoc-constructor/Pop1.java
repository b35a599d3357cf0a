/**
 * Peruna Pop (Pop1)
 *
 * @author Fay Fictional
 * @version student id 00042003
 */

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Pop1 {

    public static final int PERUNA = 1;
    private static Scanner input = new Scanner(System.in);
    private int[] prizes;
    private int total;
    private int perunaCount;

    /** Creates a new game with no winnings. */
    public Pop1() {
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
            bag.add(100);
        }
        Collections.shuffle(bag);
        for (int i = 0; i < prizes.length; i++) {
            prizes[i] = bag.get(i);
        }
    }

    /** Turns a prize into its symbol. */
    private static String symbol(int prize) {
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
            out += "(" + symbol(prizes[i]) + ") ";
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
        System.out.println("Which balloon would you like to pop?");
        return input.nextInt();
    }

    /**
     * Pops one balloon and updates the totals.
     * @param number the balloon, counting from 1
     */
    public void pop(int number) {
        int index = number - 1;
        if (prizes[index] == PERUNA) {
            perunaCount++;
            System.out.println("Balloon #" + number + " contained a Peruna.");
        } else {
            total += prizes[index];
            System.out.println("Congradulations, balloon #" + number + " contained " + dollars(prizes[index]) + "!");
        }
    }

    /** Plays the game. */
    public static void main(String[] args) {
        Pop1 p = new Pop1();
        boolean playing = true;
        while (playing) {
            p.displayBalloons();
            p.pop(p.selectBalloon());
        }
    }
}
