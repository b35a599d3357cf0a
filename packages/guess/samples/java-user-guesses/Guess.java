// A model-written sample of the wrong game: here the user guesses the computer's number.
import java.util.*;

public class Guess {
    public static final int MAX = 100;

    // Plays games.
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        intro();
        do {
            game(console);
            System.out.print("Do you want to play again? ");
        } while (console.next().toLowerCase().startsWith("y"));
    }

    // Says hello.
    public static void intro() {
        System.out.println("This program plays a guessing game.");
    }

    // Plays one game.
    public static void game(Scanner console) {
        int secret = new Random().nextInt(MAX) + 1;
        System.out.println("I'm thinking of a number between 1 and " + MAX + "...");
        int guess = 0;
        while (guess != secret) {
            System.out.print("Your guess? ");
            guess = console.nextInt();
            System.out.println(guess < secret ? "It's higher." : guess > secret ? "It's lower." : "Right!");
        }
    }
}
