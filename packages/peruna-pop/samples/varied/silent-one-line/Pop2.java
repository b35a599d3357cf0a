// Min Imal 10000001
import java.util.*;
public class Pop2 {
  static int[] b = new int[20];
  static boolean[] d = new boolean[20];
  static int m, p;
  static Scanner s = new Scanner(System.in);
  // runs game
  public static void main(String[] x) {
    inflate();
    while (p < 4) {
      displayBalloons();
      pop(selectBalloon());
    }
  }
  // hides prizes, 0 is peruna
  static void inflate() {
    for (int n = 0; n < 10;) {
      int i = (int) (Math.random() * 20);
      if (b[i] == 0) { b[i] = 100; n++; }
    }
  }
  // prints board
  static void displayBalloons() {
    for (int i = 0; i < 20; i++) System.out.print((!d[i] ? "" + (i + 1) : b[i] > 0 ? "$" : "P") + " ");
    System.out.println("\ncash " + m + " perunas " + p);
  }
  // gets choice
  static int selectBalloon() {
    int n;
    do {
      System.out.print("> ");
      n = s.nextInt();
    } while (n < 1 || n > 20 || d[n - 1]);
    return n;
  }
  // pops n
  static void pop(int n) {
    d[n - 1] = true;
    int v = b[n - 1];
    if (v > 0) { m += v; System.out.println("+$" + v); }
    else { p++; System.out.println("peruna"); }
  }
}
