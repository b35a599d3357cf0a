// Robin Unreal
// In this program the user thinks of a number and the computer has to guess what it is.
import java.util.Scanner;
public class Guess {
   public static final int maximum = 100;
   static Scanner input = new Scanner(System.in);

   public static void main(String[] args) {
      // does the intro, the first game, and then any more games
      Introduction();
      Game();
      System.out.println("That was fun, did you want to go another time? Type yes if you do and no if you dont.");
      String answer = input.next();
      while (answer.substring(0, 1).equalsIgnoreCase("y")) {
         System.out.println("Awesome!! Think of a new one.");
         Game();
         System.out.println("That was fun, did you want to go another time? Type yes if you do and no if you dont.");
         answer = input.next();
      }
      System.out.println("Ok thats fine, have a nice rest of your day!");
   }

   public static void Introduction() {
      // tells the user how it works
      System.out.println("Hello! My name is Guessbot 3000 and today we are going to be playing a game. What you need to do is");
      System.out.println("think of any number thats in between 1 and " + maximum + " but dont tell me. If your number is higher then");
      System.out.println("what I say put h, if its lower put l, and if I get it put the word correct.");
   }

   public static void Game() {
      // one whole game
      int tooLow = 0;
      int tooHigh = maximum + 1;
      int guess = (tooLow + tooHigh) / 2;
      System.out.println("Alright to start off I am going to go with " + guess + ", how did I do?");
      String hint = input.next();
      while (!hint.equals("correct")) {
         if (hint.equals("h")) {
            tooLow = guess;
            guess = (tooLow + tooHigh) / 2;
            System.out.println("Darn so " + tooLow + " was too low. What about " + guess + " then?");
            hint = input.next();
         } else if (hint.equals("l")) {
            tooHigh = guess;
            guess = (tooLow + tooHigh) / 2;
            System.out.println("Darn so " + tooHigh + " was too high. What about " + guess + " then?");
            hint = input.next();
         } else {
            System.out.println("Sorry I didnt understand that, can you type it again?");
            hint = input.next();
         }
      }
      System.out.println("Yay I knew it was " + guess + " the whole time!");
   }
}
