import java.util.Random;
import java.util.Scanner;

public class Validator {
  private static final int LIMIT = 100_000;
  private static final Scanner IN = new Scanner(System.in);
  private static final Random RNG = new Random();

  public static int ringsOr(int quit, String prompt) {
    while (true) {
      System.out.print(prompt);
      if (!IN.hasNextInt()) {
        System.out.println("[!] not an integer: " + IN.next());
        continue;
      }
      int n = IN.nextInt();
      if (n == quit || (n > 0 && n <= LIMIT)) return n;
      System.out.println("[!] out of range");
    }
  }

  public static double chance() {
    return RNG.nextDouble();
  }
}
