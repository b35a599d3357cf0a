// Odalys Samplename, CS 141
// The computer trys to guess your number and then prints stats.
import java.util.*;
public class Guess {
   public static final int MAX = 100;
   // plays until the user says no
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      haiku();
      int games = 0, total = 0;
      String again = "y";
      while (again.toLowerCase().startsWith("y")) {
         total += game(console);
         games++;
         System.out.print("Do you wnat to play agian? ");
         again = console.next();
      }
      System.out.println("Overall results:\nTotal games   = " + games + "\nTotal guesses = " + total + "\nGuesses/game  = " + (double) total / games);
   }
   // intro
   public static void haiku() {
      System.out.println("Think of a number\nI will find it, wait and see\nRefrigerator");
      System.out.println("(type h if yours is higher, l if its lower, or correct)\n");
   }
   // one game, returns the guesses
   public static int game(Scanner console) {
      int lo = 1, hi = MAX, n = 0;
      String a = "";
      System.out.println("Pick somthing from 1 to " + MAX + "...");
      while (!a.equals("correct")) {
         int g = (lo + hi) / 2;
         n++;
         System.out.print("Geuss #" + n + ": is it " + g + "? ");
         a = console.next();
         if (a.equals("h")) lo = g + 1;
         if (a.equals("l")) hi = g - 1;
      }
      System.out.println("I got it in " + n + " guesses!");
      return n;
   }
}
