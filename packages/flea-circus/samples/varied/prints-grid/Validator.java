package finalproject;

import java.util.*;
public class Validator {
  static Scanner in = new Scanner(System.in);
  static Random r = new Random();
  static int rings() {
    while (true) {
      System.out.println("Enter rings 1-100000 (or Q to quit)");
      String s = in.nextLine().trim();
      if (s.equalsIgnoreCase("q")) return -1;
      if (s.matches("[0-9]{1,6}")) {
        int n = Integer.parseInt(s);
        if (n > 0 && n <= 100000) return n;
      }
      System.out.println("invalid!");
    }
  }
  static int direction() { return r.nextInt(4); }
}
