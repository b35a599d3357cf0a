import java.util.*;
public class Validator {
   static Scanner ref = new Scanner(System.in);
   static Random toss = new Random();
   static int upTo(int limit, String shout) {
      System.out.print(shout);
      String t = ref.next();
      while (!t.matches("\\d{1,9}") || Integer.parseInt(t) < 1 || Integer.parseInt(t) > limit) {
         System.out.print("Foul! " + shout);
         t = ref.next();
      }
      return Integer.parseInt(t);
   }
   static int between(int a, int b) { return a + toss.nextInt(b - a + 1); }
}
