import java.util.Scanner;
public class Validator {
   static Scanner scan = new Scanner(System.in);
   public static int check(String q, int low, int high) {
      for (;;) {
         System.out.print(q);
         if (scan.hasNextInt()) { int n = scan.nextInt(); if (low <= n && n <= high) return n; }
         else scan.next();
         System.out.println("Sorry, has to be " + low + "-" + high);
      }
   }
}
