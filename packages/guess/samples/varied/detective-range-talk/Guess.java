// Homework 5, Sherlock Notaname (00043005)
// A detective deduces the user's number by ruling out half the suspects each time.

import java.util.*;

public class Guess {
    public static final int MIN = 1;
    public static final int RANGE = 100;

    // Opens the agency and takes cases until the client leaves.
    public static void main(String[] args) {
        explain();
        Scanner console = new Scanner(System.in);
        while (true) {
            solveCase(console);
            line();
            System.out.print("Have you another case for me? Play again (yes/no): ");
            char c = Character.toLowerCase(console.next().charAt(0));
            if (c != 'y') {
                break;
            }
        }
        System.out.println("Good day to you.");
    }

    // Draws a divider.
    public static void line() {
        for (int i = 1; i <= 40; i++) {
            System.out.print("-");
        }
        System.out.println();
    }

    // Introduces the game.
    public static void explain() {
        line();
        System.out.println("I am the worlds greatest number detective.");
        System.out.println("Think of one no bigger than " + RANGE + ". After each accusation");
        System.out.println("say h (go higher), l (go lower) or correct.");
        line();
    }

    // Plays a single game.
    public static void solveCase(Scanner console) {
        int bottom = MIN, top = RANGE;
        String clue;
        do {
            int suspect = middle(bottom, top);
            System.out.println("It must be between " + bottom + " and " + top + ".");
            System.out.print("I guess " + suspect + "! Your clue? ");
            clue = console.next().toLowerCase();
            if (clue.charAt(0) == 'h') {
                bottom = suspect + 1;
            } else if (clue.charAt(0) == 'l') {
                top = suspect - 1;
            }
        } while (!clue.equals("correct"));
        System.out.println("Elementary.");
    }

    // Returns the number halfway between a and b, rounded.
    public static int middle(int a, int b) {
        return (int) Math.round((a + b) / 2.0);
    }
}
