// Guess.java by Rustam Bogus
// computer guesses the users number and shows what it tried
import java.util.*;

public class Guess {
    public static final int TOP = 100;

    // loops the game
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        boolean keepGoing = true;
        while (keepGoing) {
            printIntro();
            runGame(scan);
            System.out.println("Do you want too play again?");
            String w = scan.next();
            keepGoing = w.startsWith("y") || w.startsWith("Y");
        }
    }

    // intro message
    public static void printIntro() {
        System.out.println("Welcome to the Guessing Game!");
        System.out.println("I am going to try and guess the number your thinking of.");
        System.out.println("Enter h if it is higher, l if it is lower, correct if I got it.");
    }

    // the actual game
    public static void runGame(Scanner scan) {
        int[] history = new int[TOP];
        int count = 0, start = 1, end = TOP;
        System.out.println("Your number has to be 1 thru " + TOP);
        String fb = "x";
        while (!fb.equals("correct")) {
            history[count] = (start + end) / 2;
            System.out.println("my geuss is " + history[count]);
            fb = scan.next();
            if (fb.equals("h")) start = history[count] + 1;
            if (fb.equals("l")) end = history[count] - 1;
            count++;
        }
        System.out.println("Yay! Tries needed: " + count);
    }
}
