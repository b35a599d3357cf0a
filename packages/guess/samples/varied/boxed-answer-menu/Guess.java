/**
 * Program:  Guess
 * Author:   Quinn Pretend
 * Purpose:  Guesses the user's secret number from higher/lower hints.
 */
import java.util.Scanner;

public class Guess {
    public static final int MIN = 1;
    public static final int MAX = 100;

    /** Controls the program. */
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        displayWelcome();
        int wins = 0;
        boolean quit = false;
        while (!quit) {
            playRound(keyboard);
            wins++;
            System.out.println("SCORE -> Computer: " + wins + "  Human: 0");
            System.out.print("Continue? [Y]es / [N]o : ");
            String word = keyboard.next();
            keyboard.nextLine();
            quit = word.toLowerCase().indexOf('n') == 0;
        }
        System.out.println("Program terminated.");
    }

    /** Prints a line of dashes. */
    public static void line() {
        for (int i = 0; i < 44; i++) System.out.print("-");
        System.out.println();
    }

    /** Explains the game. */
    public static void displayWelcome() {
        line();
        System.out.println("Welcome! You choose a number, and I find it");
        System.out.println("by following the hints that you give me.");
        line();
    }

    /** Plays one round. */
    public static void playRound(Scanner keyboard) {
        System.out.println("Choose a number from " + MIN + " to " + MAX + ". Here we go.");
        int floor = MIN, ceiling = MAX;
        for (int attempt = 1; ; attempt++) {
            int middle = (floor + ceiling) / 2;
            line();
            System.out.println("I think it is " + middle + " (attempt " + attempt + ", " + (ceiling - floor + 1) + " possibilities left)");
            System.out.println("   h        My number is higher");
            System.out.println("   l        My number is lower");
            System.out.println("   correct  That's it");
            System.out.print("Selection: ");
            String choice = keyboard.nextLine().trim();
            if (choice.equalsIgnoreCase("correct")) break;
            else if (choice.equalsIgnoreCase("h")) floor = middle + 1;
            else if (choice.equalsIgnoreCase("l")) ceiling = middle - 1;
            else System.out.println("Invalid selection.");
        }
    }
}
