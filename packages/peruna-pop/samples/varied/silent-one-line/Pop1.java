// Min Imal 10000001
import java.util.*;
public class Pop1 {
  static int[] b = new int[20];
  static int m, p;
  static Scanner s = new Scanner(System.in);
  // runs game
  public static void main(String[] x) {
    inflate();
    while (true) {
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
    for (int i = 0; i < 20; i++) System.out.print((b[i] > 0 ? "$" : "P") + " ");
    System.out.println("\ncash " + m + " perunas " + p);
  }
  // gets choice
  static int selectBalloon() {
    System.out.print("> ");
    return s.nextInt();
  }
  // pops n
  static void pop(int n) {
    int v = b[n - 1];
    if (v > 0) { m += v; System.out.println("+$" + v); }
    else { p++; System.out.println("peruna"); }
  }
}
