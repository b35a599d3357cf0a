import java.util.Random;
import java.util.Scanner;

/** All keyboard input and randomness. */
public class Validator {
    private static final Scanner IN = new Scanner(System.in);
    private static final Random RNG = new Random();

    public static int getInt(String prompt, int min, int max) {
        while (true) {
            System.out.print(prompt);
            String text = IN.nextLine().trim();
            try {
                int value = Integer.parseInt(text);
                if (value >= min && value <= max) {
                    return value;
                }
                System.out.printf("Please stay between %,d and %,d.%n", min, max);
            } catch (NumberFormatException e) {
                System.out.println("\"" + text + "\" is not a whole number.");
            }
        }
    }

    public static char getLetter(String prompt, String allowed) {
        while (true) {
            System.out.print(prompt);
            String text = IN.nextLine().trim().toUpperCase();
            if (text.length() == 1 && allowed.contains(text)) {
                return text.charAt(0);
            }
            System.out.println("That is not on the menu.");
        }
    }

    public static int randomIndex(int length) {
        return RNG.nextInt(length);
    }
}
