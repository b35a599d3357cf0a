// Guess.java -- Emeka Standin, ID 50000302
// The user thinks of a number; the program narrows the range recursively until it is found.

import java.util.Random;
import java.util.Scanner;

public class Guess
{
    private static final int MIN = 1;
    private static final int MAX = 100;
    private static final Scanner INPUT = new Scanner(System.in);
    private static final Random RANDOM = new Random();

    // Entry point: one introduction, then as many games as wanted.
    public static void main(String[] args)
    {
        introduce();
        boolean again = true;
        while (again)
        {
            playOneGame();
            System.out.print("Care for a rematch? ");
            again = INPUT.next().toUpperCase().startsWith("Y");
        }
        System.out.println("Until next time.");
    }

    // Tells the user how to play.
    private static void introduce()
    {
        System.out.printf("Keep a number in [%d, %d] in your head, and I shall hunt for it.%n", MIN, MAX);
        System.out.println("Steer me with 'h' (go higher) or 'l' (go lower); say 'correct' on a hit.");
    }

    // Plays one game over the full range.
    private static void playOneGame()
    {
        System.out.println();
        System.out.println(search(MIN, MAX) ? "Excellent. The machine wins again." : "Nothing is left. I suspect foul play.");
    }

    // Guesses at random within low..high; returns false if the range runs out.
    private static boolean search(int low, int high)
    {
        if (low > high)
            return false;

        int guess = low + RANDOM.nextInt(high - low + 1);
        System.out.printf("It lies between %d and %d, so I guess %d.%n>> ", low, high, guess);
        switch (INPUT.next())
        {
            case "correct": return true;
            case "h":       return search(guess + 1, high);
            case "l":       return search(low, guess - 1);
            default:
                System.out.println("Pardon?");
                return search(low, high);
        }
    }
}
