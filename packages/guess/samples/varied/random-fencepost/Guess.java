/*
 * Rob Unreal  00043002
 * Reverse guessing game. The computer makes random guesses and narrows it down.
 */
import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static final int MAX_NUMBER = 100;

    // starts everything
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random rand = new Random();
        giveIntro();
        oneGame(console, rand);
        while (yesTo(console, "Rematch? ")) {
            oneGame(console, rand);
        }
        System.out.println("gg");
    }

    // tells the user the rules
    public static void giveIntro() {
        System.out.println("This program reads your mind (badly).");
        System.out.println("When I guess, type h if your number is higher,");
        System.out.println("l if its lower, or correct if I nailed it.");
    }

    // pre : user is honest
    // post: plays one full game
    public static void oneGame(Scanner console, Random rand) {
        int min = 1;
        int max = MAX_NUMBER;
        System.out.println("\nOk pick something from 1-" + MAX_NUMBER + " and don't tell me.");
        String reply = "";
        int guess = rand.nextInt(max) + 1;
        System.out.println("Hmm... I'm gonna say " + guess);
        reply = console.next();
        while (!reply.equalsIgnoreCase("correct")) {
            if (reply.equalsIgnoreCase("l")) {
                max = guess - 1;
            }
            if (reply.equalsIgnoreCase("h")) {
                min = guess + 1;
            }
            if (min > max) {
                System.out.println("Dude you're cheating.");
                return;
            }
            guess = rand.nextInt(max - min + 1) + min;
            System.out.println("Dang. How about " + guess);
            reply = console.next();
        }
        System.out.println("Knew it all along.");
    }

    // asks a yes/no question, true means yes
    public static boolean yesTo(Scanner console, String prompt) {
        System.out.print(prompt);
        char first = console.next().toUpperCase().charAt(0);
        while (first != 'Y' && first != 'N') {
            System.out.println("Please answer y or n.");
            System.out.print(prompt);
            first = console.next().toUpperCase().charAt(0);
        }
        return first == 'Y';
    }
}
