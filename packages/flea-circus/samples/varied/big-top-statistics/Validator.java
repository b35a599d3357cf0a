import java.util.Random;
import java.util.Scanner;

public final class Validator {
    private static final Scanner IN = new Scanner(System.in);
    private static final Random RNG = new Random();

    public static char letter(String prompt, String allowed) {
        while (true) {
            System.out.print(prompt);
            String s = IN.nextLine().trim().toUpperCase();
            if (s.length() == 1 && allowed.contains(s)) return s.charAt(0);
            System.out.println("The crowd boos. That's not on the programme!");
        }
    }

    public static int number(String prompt, int lo, int hi) {
        while (true) {
            System.out.print(prompt);
            try {
                int n = Integer.parseInt(IN.nextLine().trim());
                if (n >= lo && n <= hi) return n;
                System.out.println(n < lo ? "Too few! Try again." : "The bell would crack! Try again.");
            } catch (NumberFormatException e) {
                System.out.println("Whole numbers only, my friend.");
            }
        }
    }

    public static int roll(int sides) {
        return RNG.nextInt(sides);
    }
}
