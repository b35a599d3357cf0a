/*
 * Peruna Pop, version 3: random amounts, the Horned Frog, and an end at the fourth Peruna.
 *
 * Name: YOUR NAME HERE
 * Student id: YOUR ID HERE
 */

import java.util.Random;
import java.util.Scanner;

public class Pop3 {
    static Scanner keyboard = new Scanner(System.in);
    static Random random = new Random();

    // TODO: copy in your version 2.
    // TODO: as you write each method, put a comment above it that says what it does.

    public static void main(String[] args) {
        // TODO: take turns until the fourth Peruna, then show the winnings.
    }

    public static void inflate() {
        // TODO: hide ten amounts and ten Perunas, then let the frog replace one of them.
    }

    public static int getBalloonValue() {
        // TODO: return a random multiple of 50, from 50 to 1000.
        return 0;
    }

    public static void displayBalloons() {
        // TODO: show each balloon's number, or its symbol once popped, then the totals.
    }

    public static int selectBalloon() {
        // TODO: ask until the number is from 1 to 20 and not yet popped, and return it.
        return 0;
    }

    public static void pop(int number) {
        // TODO: as in version 2, but the frog sets the money to zero.
    }
}
