import java.util.*;
public class Validator {
  static Scanner scan = new Scanner(System.in);
  static Random r = new Random();

  public static int getInt(Scanner s, String prompt, int min, int max) {
    for (;;) {
      System.out.println(prompt);
      if (!s.hasNextInt()) {
        s.nextLine();
        System.out.println("thats not a integer");
        continue;
      }
      int x = s.nextInt();
      s.nextLine();
      if (x >= min && x <= max) return x;
      System.out.println("has to be " + min + " thru " + max);
    }
  }

  public static char getLetter(Scanner s, String prompt, String allowed) {
    for (;;) {
      System.out.println(prompt);
      String line = s.nextLine().trim().toUpperCase();
      if (line.length() > 0 && allowed.indexOf(line.charAt(0)) != -1) return line.charAt(0);
      System.out.println("thats not on the menu");
    }
  }

  public static int random(int n) {
    return r.nextInt(n) + 1;
  }
}
