/*
 * Peruna Pop, version 2: the prizes are hidden, and bad choices are refused.
 *
 * Name: YOUR NAME HERE
 * Student id: YOUR ID HERE
 */

import java.util.Random;
import java.util.Scanner;

public class Pop2 {
    static Scanner keyboard = new Scanner(System.in);
    static Random random = new Random();

    // TODO: copy in your version 1, and add a second array that records the popped balloons.
    // TODO: as you write each method, put a comment above it that says what it does.

    public static void main(String[] args) {
        // TODO: inflate the balloons, then display, select and pop, turn after turn.
    }

    public static void inflate() {
        // TODO: hide ten money prizes and ten Perunas, in a random order.
    }

    public static void displayBalloons() {
        // TODO: show each balloon's number, or its symbol once popped, then the totals.
    }

    public static int selectBalloon() {
        // TODO: ask until the number is from 1 to 20 and not yet popped, and return it.
        return 0;
    }

    public static void pop(int number) {
        // TODO: mark this balloon as popped, say what it held, and update the totals.
    }
}
