// Tilly Testcase, CS 1 section 4
// The computer guesses the users number and reports statistics at the end.
import java.util.*;

public class Guess {
   public static final int MAX_NUMBER = 100;

   // runs games until the user is done
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      Random r = new Random();
      intro();
      int games = 0;
      int total = 0;
      String again = "y";
      while (again.toLowerCase().startsWith("y")) {
         total += oneGame(console, r);
         games++;
         System.out.print("Another one? ");
         again = console.next();
      }
      results(games, total);
   }

   // explains the rules
   public static void intro() {
      System.out.println("This program has you choose a number between 1 and " + MAX_NUMBER);
      System.out.println("and I try to guess it. Type h if yours is higher, l if its");
      System.out.println("lower, or correct when I get it.\n");
   }

   // plays one game, returns number of guesses
   public static int oneGame(Scanner console, Random r) {
      int low = 1, high = MAX_NUMBER, count = 0;
      String hint = "";
      System.out.println("Think of a number...");
      while (!hint.equals("correct")) {
         int guess = r.nextInt(high - low + 1) + low;
         count++;
         System.out.print("Is it " + guess + "? (h/l/correct) ");
         hint = console.next();
         if (hint.equals("h")) {
            low = guess + 1;
         } else if (hint.equals("l")) {
            high = guess - 1;
         }
      }
      System.out.println("I got it right in " + count + " guesses");
      return count;
   }

   // prints overall stats
   public static void results(int games, int total) {
      System.out.println("Overall results:");
      System.out.println("    total games   = " + games);
      System.out.println("    total guesses = " + total);
      System.out.printf("    guesses/game  = %.1f\n", (double) total / games);
   }
}
