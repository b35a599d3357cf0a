import java.util.Scanner;
public class Validator {
  static final int TOP = 100000;
  static Scanner s = new Scanner(System.in);
  static int get(String p) {
    while (true) {
      System.out.print(p);
      String t = s.next();
      if (t.matches("-?\\d{1,7}")) {
        int n = Integer.parseInt(t);
        if (n == -1 || n > 0 && n <= TOP) return n;
      }
    }
  }
  static int rnd(int n) { return (int) (Math.random() * n); }
}
