import java.util.*;
public class Validator {
   static Scanner scan = new Scanner(System.in);
   static Random gen = new Random();
   public static int check(int lo, int hi) {
      int v = -1;
      while (v < lo || v > hi) {
         String s = scan.nextLine();
         try { v = Integer.valueOf(s.trim()); } catch (NumberFormatException e) { v = -1; }
         if (v < lo || v > hi) System.out.println(s + " is no good, enter a whole number from " + lo + " to " + hi);
      }
      return v;
   }
   public static int roll() {
      return gen.nextInt(100);
   }
}
