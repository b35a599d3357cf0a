// Pat Pretend, CSE 142 section AQ
// This program guesses a number the user is thinking of, using their
// higher/lower hints, and reports overall statistics at the end.

import java.util.*;

public class Guess {
   public static final int MAX = 100;

   // Plays games until the user is done, then reports.
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      intro();
      int games = 0;
      int total = 0;
      String again = "y";
      while (again.toLowerCase().startsWith("y")) {
         total += playGame(console);
         games++;
         System.out.print("Do you want to play again? ");
         again = console.next();
         System.out.println();
      }
      results(games, total);
   }

   // Prints a haiku and the directions.
   public static void intro() {
      System.out.println("Hide a number well");
      System.out.println("I will hunt it in the dark");
      System.out.println("Whisper me some hints");
      System.out.println("(h = yours is higher, l = yours is lower, correct = I got it)");
      System.out.println();
   }

   // Plays one game and returns the number of guesses it took.
   public static int playGame(Scanner console) {
      System.out.println("Think of a number between 1 and " + MAX + "...");
      int low = 1;
      int high = MAX;
      int count = 0;
      String hint = "";
      while (!hint.equals("correct")) {
         int guess = (low + high) / 2;
         count++;
         System.out.print("Is it " + guess + "? ");
         hint = console.next();
         if (hint.equals("h")) {
            low = guess + 1;
         } else if (hint.equals("l")) {
            high = guess - 1;
         }
      }
      if (count == 1) {
         System.out.println("I got it right in 1 guess!");
      } else {
         System.out.println("I got it right in " + count + " guesses!");
      }
      return count;
   }

   // Prints the overall results for the given totals.
   public static void results(int games, int total) {
      System.out.println("Overall results:");
      System.out.println("    total games   = " + games);
      System.out.println("    total guesses = " + total);
      System.out.printf("    guesses/game  = %.1f\n", (double) total / games);
   }
}
