// guesses your number
import java.util.*;
public class Guess {
  static final int N = 100;
  static Scanner s = new Scanner(System.in);
  // repeats games
  public static void main(String[] a) {
    intro();
    do {
      game();
      System.out.print("again? ");
    } while (s.next().toLowerCase().charAt(0) == 'y');
  }
  // rules
  static void intro() {
    System.out.println("pick 1-" + N + ", i guess, you say h (higher) l (lower) or correct");
  }
  // one game
  static void game() {
    int a = 1, b = N;
    for (;;) {
      int g = (a + b) / 2;
      System.out.println(g + "?");
      String r = s.next();
      if (r.equals("h")) a = g + 1;
      else if (r.equals("l")) b = g - 1;
      else return;
    }
  }
}
