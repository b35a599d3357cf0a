// A guessing game in which the computer does the guessing. The user thinks of a number and gives
// hints; each guess is the middle of the numbers still possible, so each hint rules out half.

import java.util.Scanner;

public class Guess {
    /** The highest number that the user may think of. */
    public static final int MAX = 100;

    /** Introduces the game, and then plays it for as long as the user likes. */
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        introduce();
        do {
            playGame(keyboard);
        } while (wantsAnotherGame(keyboard));
    }

    /** Explains the rules. */
    public static void introduce() {
        System.out.println("Think of a whole number from 1 to " + MAX + ", and I will guess it.");
        System.out.println("After each guess, type h if your number is higher, l if it is lower,");
        System.out.println("or correct if I have found it.");
        System.out.println();
    }

    /** Plays one game: guesses until the user says "correct", or no number is left. */
    public static void playGame(Scanner keyboard) {
        System.out.println("I'm thinking of a number between 1 and " + MAX + "...");
        // The user's number is always from low to high, both included.
        int low = 1;
        int high = MAX;
        while (low <= high) {
            int guess = (low + high) / 2;
            String answer = askAbout(guess, keyboard);
            if (answer.equals("h")) {
                low = guess + 1;
            } else if (answer.equals("l")) {
                high = guess - 1;
            } else {
                return;
            }
        }
        System.out.println("Those hints contradict each other: no number fits them all.");
    }

    /** Offers a guess until the answer is "h", "l" or "correct", and returns that answer. */
    public static String askAbout(int guess, Scanner keyboard) {
        while (true) {
            System.out.println("My guess: " + guess);
            String answer = readWord(keyboard);
            if (answer.equals("h") || answer.equals("l") || answer.equals("correct")) {
                return answer;
            }
            System.out.println("Please type h, l or correct.");
        }
    }

    /** Asks whether to play again, until the answer starts with y or n. */
    public static boolean wantsAnotherGame(Scanner keyboard) {
        while (true) {
            System.out.print("Do you want to play again? ");
            String answer = readWord(keyboard);
            if (answer.startsWith("y") || answer.startsWith("n")) {
                return answer.startsWith("y");
            }
            System.out.println("Please type yes or no.");
        }
    }

    /**
     * Reads a line, and returns its first word in lower case, or "" for an empty line.
     * If input has ended, it ends the program quietly.
     */
    public static String readWord(Scanner keyboard) {
        if (!keyboard.hasNextLine()) {
            System.exit(0);
        }
        Scanner words = new Scanner(keyboard.nextLine());
        if (!words.hasNext()) {
            return "";
        }
        return words.next().toLowerCase();
    }
}
