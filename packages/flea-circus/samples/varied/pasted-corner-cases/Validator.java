import java.util.Scanner;
import java.util.Random;
public class Validator {
   static Scanner scan = new Scanner(System.in);
   static Random rand = new Random();
   public static int check(int small, int big) {
      String s = scan.nextLine();
      while (!s.matches("[0-9]{1,7}") || Integer.parseInt(s) < small || Integer.parseInt(s) > big) {
         System.out.println("Sorry but " + s + " wont work, please try it again");
         s = scan.nextLine();
      }
      return Integer.parseInt(s);
   }
   public static int two() { return rand.nextInt(2); }
   public static int three() { return rand.nextInt(3); }
   public static int four() { return rand.nextInt(4); }
}
