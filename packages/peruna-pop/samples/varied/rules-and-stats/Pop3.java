/* Peruna Pop (3 of 3) | Taylor Invented | Student ID A00424242 */

import java.util.Random;
import java.util.Scanner;

public class Pop3 {
  static char[] kinds = "$$$$$$$$$$PPPPPPPPPP".toCharArray();
  static int[] amounts = new int[20];
  static boolean[] isPopped = new boolean[20];
  static int winnings = 0, perunaCount = 0, darts = 0;
  static int best = 0;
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
    System.out.println("Best balloon: $" + best);
  }

  /* Prints the instructions. */
  static void rules() {
    System.out.println("HOW TO PLAY");
    System.out.println("  1. Choose a balloon from 1 to 20.");
    System.out.println("  2. Money balloons are worth $50 - $1000.");
    System.out.println("  3. The rest hide a Peruna.");
    System.out.println("  4. Four Perunas and you're out!");
    System.out.println("  5. One Horned Frog resets you to $0.");
  }

  /* Shuffles the prizes (Fisher-Yates, from the textbook). */
  static void inflate() {
    for (int i = 19; i > 0; i--) {
      int j = rng.nextInt(i + 1);
      char t = kinds[i];
      kinds[i] = kinds[j];
      kinds[j] = t;
    }
    for (int i = 0; i < 20; i++) if (kinds[i] == '$') amounts[i] = getBalloonValue();
    kinds[rng.nextInt(20)] = 'H';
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
      winnings += amounts[n - 1];
      best = Math.max(best, amounts[n - 1]);
      System.out.println("$" + amounts[n - 1] + "!");
    } else if (kinds[n - 1] == 'H') {
      winnings = 0;
      System.out.println("the Horned Frog. Bye bye money.");
    } else {
      perunaCount++;
      System.out.println("a Peruna.");
    }
  }

  /* Random prize in steps of 50. */
  static int getBalloonValue() {
    return 50 * rng.nextInt(1, 21);
  }
}
