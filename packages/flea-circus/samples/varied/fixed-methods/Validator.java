// Tilly Testcase 00000011
import java.util.*;

public class Validator {
    private static Scanner sc = new Scanner(System.in);
    private static Random rand = new Random();

    public static int getInt(String prompt, int min, int max) {
        while (true) {
            System.out.print(prompt);
            try {
                int n = Integer.parseInt(sc.nextLine().trim());
                if (n >= min && n <= max) return n;
                System.out.println("Must be " + min + " to " + max + ".");
            } catch (NumberFormatException e) {
                System.out.println("Thats not a whole number.");
            }
        }
    }

    public static int random(int n) {
        return rand.nextInt(n);
    }
}
