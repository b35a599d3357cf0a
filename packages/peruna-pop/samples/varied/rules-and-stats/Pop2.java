/* Peruna Pop (2 of 3) | Taylor Invented | Student ID A00424242 */

import java.util.Random;
import java.util.Scanner;

public class Pop2 {
  static char[] kinds = "$$$$$$$$$$PPPPPPPPPP".toCharArray();
  static boolean[] isPopped = new boolean[20];
  static int winnings = 0, perunaCount = 0, darts = 0;
  static Random rng = new Random();
  static Scanner sc = new Scanner(System.in);

  /* Runs the whole thing. */
  public static void main(String[] args) {
    rules();
    inflate();
    while (perunaCount < 4) {
      displayBalloons();
      pop(selectBalloon());
    }
    System.out.println("\n------ FINAL STATS ------");
    System.out.println("Total winnings: $" + winnings);
    System.out.println("Darts thrown: " + darts);
  }

  /* Prints the instructions. */
  static void rules() {
    System.out.println("HOW TO PLAY");
    System.out.println("  1. Choose a balloon from 1 to 20.");
    System.out.println("  2. 10 balloons are worth $100 each.");
    System.out.println("  3. The rest hide a Peruna.");
    System.out.println("  4. Four Perunas and you're out!");
  }

  /* Shuffles the prizes (Fisher-Yates, from the textbook). */
  static void inflate() {
    for (int i = 19; i > 0; i--) {
      int j = rng.nextInt(i + 1);
      char t = kinds[i];
      kinds[i] = kinds[j];
      kinds[j] = t;
    }
  }

  /* Draws the balloons with their strings, then the totals. */
  static void displayBalloons() {
    for (int i = 0; i < 20; i += 5) {
      System.out.println(" .--. ".repeat(5));
      for (int j = i; j < i + 5; j++) {
        System.out.printf("( %2s )", isPopped[j] ? "" + kinds[j] : "" + (j + 1));
      }
      System.out.println("\n" + " '\\/' ".repeat(5));
    }
    System.out.println("[ Darts thrown = " + darts + " | Winnings = $" + winnings + " | Peruna count = " + perunaCount + " ]");
  }

  /* Asks for a balloon and returns it. */
  static int selectBalloon() {
    while (true) {
      System.out.print("Dart " + (darts + 1) + " - your target: ");
      int n = sc.nextInt();
      try {
        if (!isPopped[n - 1]) return n;
        System.out.println("Nothing left of #" + n + " but rubber.");
      } catch (ArrayIndexOutOfBoundsException e) {
        System.out.println("See rule 1.");
      }
    }
  }

  /* Pops balloon n and updates the totals. */
  static void pop(int n) {
    darts++;
    isPopped[n - 1] = true;
    System.out.print("Balloon #" + n + " goes bang and you find... ");
    if (kinds[n - 1] == '$') {
      winnings += 100;
      System.out.println("$100!");
    } else {
      perunaCount++;
      System.out.println("a Peruna.");
    }
  }
}
