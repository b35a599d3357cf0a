// Ignatius Fictional
// Guess.java - computer guesses a number
import java.util.*;

public class Guess {
   public static final int RANGE = 100;

   // runs the games
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      intro();
      String yn;
      do {
         oneGame(console);
         System.out.print("Play again? ");
         yn = console.next().toUpperCase();
      } while (yn.startsWith("Y"));
   }

   // prints directions
   public static void intro() {
      System.out.println("This program guesses your number between 1 and 100.");
      System.out.println("Type h if my guess is too high, l if its to low, and correct if I get it");
   }

   // does a game
   public static void oneGame(Scanner console) {
      int min = 1;
      int max = RANGE;
      int guess = (min + max) / 2;
      System.out.println("I'm thinking of a number between 1 and 100...");
      System.out.println("My guess: " + guess);
      String hint = console.next();
      while (!hint.equals("correct")) {
         if (hint.equals("h")) {
            max = guess - 1;
         } else {
            min = guess + 1;
         }
         guess = (min + max) / 2;
         System.out.println("My guess:" + guess);
         hint = console.next();
      }
   }
}
