// Name: Henrietta Madeup
// This program lets the user think of a number and the computer will attempt to guess it.
import java.util.Scanner;

public class Guess {
    public static final int MAXIMUM_NUMBER = 100;

    // Calls the other methods
    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        giveIntroduction();
        playOneGame(userInput);
        while (askToPlayAgain(userInput) == true) {
            playOneGame(userInput);
        }
        System.out.println("Thank you for playing my game , have a nice day!");
    }

    // Explains the game
    public static void giveIntroduction() {
        System.out.println("Hello and welcome to my guesing game! In this game you will choose a number");
        System.out.println("and I will figure it out. If your number is higher enter \"h\", if your number");
        System.out.println("is lower enter \"l\" and if I am right enter \"correct\".");
    }

    // Plays the game once
    public static void playOneGame(Scanner userInput) {
        int tooLow = 0;
        int tooHigh = MAXIMUM_NUMBER + 1;
        System.out.print("Think of a number 1-" + MAXIMUM_NUMBER + ". Type ok when you are ready: ");
        userInput.next();
        boolean done = false;
        while (done == false) {
            int computersGuess = tooLow + (tooHigh - tooLow) / 2;
            System.out.println("I beleive that your number is " + computersGuess + ".");
            System.out.print("How did I do? (h/l/correct) ");
            String response = userInput.next();
            if (response.equals("h")) {
                tooLow = computersGuess;
            } else if (response.equals("l")) {
                tooHigh = computersGuess;
            } else if (response.equals("correct")) {
                done = true;
            }
        }
    }

    // Returns true for yes
    public static boolean askToPlayAgain(Scanner userInput) {
        System.out.print("Would you like to play agin? ");
        return userInput.next().substring(0, 1).equalsIgnoreCase("y");
    }
}
