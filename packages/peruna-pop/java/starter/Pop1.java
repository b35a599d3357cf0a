/*
 * Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.
 *
 * Name: YOUR NAME HERE
 * Student id: YOUR ID HERE
 */

import java.util.Random;
import java.util.Scanner;

public class Pop1 {
    static Scanner keyboard = new Scanner(System.in);
    static Random random = new Random();

    // TODO: declare the array of prizes, the money and the Peruna count.
    // TODO: as you write each method, put a comment above it that says what it does.

    public static void main(String[] args) {
        // TODO: inflate the balloons, then display, select and pop, for ever.
    }

    public static void inflate() {
        // TODO: hide ten money prizes and ten Perunas, in a random order.
    }

    public static void displayBalloons() {
        // TODO: show each balloon as $ or P, then the money and the Peruna count.
    }

    public static int selectBalloon() {
        // TODO: ask which balloon to pop, and return its number.
        return 0;
    }

    public static void pop(int number) {
        // TODO: say what this balloon held, and update the totals.
    }
}
