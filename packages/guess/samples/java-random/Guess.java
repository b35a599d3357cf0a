/* A model-written sample. The computer guesses at random among the numbers that are left. */
import java.util.*;

public class Guess {
   public static final int LIMIT = 100;

   // runs the games and adds up the guesses
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      Random rand = new Random();
      haiku();
      String again = "y";
      int games = 0;
      int total = 0;
      while (again.toLowerCase().startsWith("y")) {
         total += oneGame(console, rand);
         games++;
         System.out.print("Do you wnat to play agian? ");
         again = console.next();
      }
      System.out.println("Total games = " + games);
      System.out.println("Guesses/game = " + (double) total / games);
   }

   // tells the user what to do
   public static void haiku() {
      System.out.println("Pick from 1-" + LIMIT + ". I am 100% sure that I will get it.");
      System.out.println("For example, if I guess 40 and yours is 62, type h.");
   }

   // plays one game and returns how many guesses it took
   public static int oneGame(Scanner console, Random rand) {
      int min = 1;
      int max = LIMIT;
      int tries = 0;
      String reply = "";
      while (!reply.equals("correct")) {
         int pick = rand.nextInt(max - min + 1) + min;
         tries++;
         System.out.print("Geuss #" + tries + ": " + pick + " (between " + min + " and " + max + ") ");
         reply = console.next();
         if (reply.equals("h")) {
            min = pick + 1;
         } else if (reply.equals("l")) {
            max = pick - 1;
         }
      }
      System.out.println("I got it in " + tries + " guesses!");
      return tries;
   }
}
