/** @author Pat Placeholder */
import java.util.*;

public class Validator {
    private static final Scanner KEYS = new Scanner(System.in);
    private static final Random RNG = new Random();

    public static char letter(String prompt, String allowed) {
        System.out.print(prompt);
        String s = KEYS.next().toUpperCase();
        if (s.length() == 1 && allowed.contains(s)) return s.charAt(0);
        System.out.println("Not on the menu.");
        return letter(prompt, allowed);
    }

    public static int number(String prompt, int max) {
        System.out.print(prompt);
        try {
            int n = KEYS.nextInt();
            if (n >= 1 && n <= max) return n;
        } catch (InputMismatchException e) {
            KEYS.nextLine();
        }
        System.out.println("Please try again.");
        return number(prompt, max);
    }

    public static int randomIndex(int size) {
        return RNG.nextInt(size);
    }
}
