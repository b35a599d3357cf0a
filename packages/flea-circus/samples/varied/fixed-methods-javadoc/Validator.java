import java.util.Random;
import java.util.Scanner;

public class Validator
{
   private static Scanner scan;
   private static Random generator = new Random();

   /** @return the one Scanner everybody shares */
   public static Scanner getScanner()
   {
      if (scan == null)
         scan = new Scanner(System.in);
      return scan;
   }

   /** @return an int from min to max */
   public static int getInt(Scanner sc, String prompt, int min, int max)
   {
      int answer = min - 1;
      while (answer < min || answer > max)
      {
         System.out.print(prompt);
         if (sc.hasNextInt())
            answer = sc.nextInt();
         else
            sc.next();
         if (answer < min || answer > max)
            System.out.println("I'm sorry, I need a whole number from " + min + " to " + max + ".");
      }
      return answer;
   }

   /** @return N, S, E or W */
   public static char getDirection()
   {
      return "NSEW".charAt(generator.nextInt(4));
   }
}
