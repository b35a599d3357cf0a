//kim imaginary
//computer trys to guess your number, you say higher or lower
import java.util.*;
public class Guess {
   public static final int maxNum = 100;
   static int lo, hi;
   Scanner console = new Scanner(System.in);
   int wins;

   //main method, shows intro and starts the games
   public static void main(String[] args) {
      intro();
      new Guess().loop();
   }
   //intro message
   public static void intro() {
      System.out.println("This program has you choose a number and then I try to guess it.\nAnswer with h for higher, l for lower, correct for correct.\n");
   }
   //plays and then calls itself if they want more
   public void loop() {
      playOnce();
      System.out.print("again? ");
      String yn = console.next();
      if (yn.charAt(0) == 'y' || yn.charAt(0) == 'Y') {
         loop();
      } else {
         System.out.println("computer " + wins + ", you 0. bye");
      }
   }
   //one game
   public void playOnce() {
      lo = 1;
      hi = maxNum;
      System.out.println("choose a number (1 to " + maxNum + ")");
      boolean found = false;
      while (found == false) {
         int g = pick();
         System.out.println(g + "?");
         String a = console.next();
         if (a.equals("correct")) {
            found = true;
            wins++;
         } else if (a.equals("h")) {
            lo = g + 1;
         } else if (a.equals("l")) {
            hi = g - 1;
         } else {
            System.out.println("what");
         }
         //System.out.println(lo + " " + hi);
      }
      System.out.println("too easy");
   }
   //random number thats still possible
   public static int pick() {
      return lo + (int) (Math.random() * (hi - lo + 1));
   }
}
