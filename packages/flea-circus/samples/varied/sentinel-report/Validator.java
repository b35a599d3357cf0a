import java.security.SecureRandom;
import java.util.Random;
import java.util.Scanner;

/** Input checking and random numbers. */
public class Validator {

    public static final Scanner INPUT = new Scanner(System.in);
    //private static final SecureRandom randomNumbers = new SecureRandom(); too slow
    private static final Random randomNumbers = new Random();

    public static int getIntOrSentinel(Scanner input, String prompt, int min, int max, int sentinel) {
        int value = 0;
        boolean ok = false;
        do {
            System.out.printf("%s", prompt);
            if (input.hasNextInt()) {
                value = input.nextInt();
                ok = value == sentinel || (value >= min && value <= max);
                if (!ok) {
                    System.out.printf("%d is out of range.%n", value);
                }
            } else {
                System.out.printf("Integers only please.%n");
            }
            input.nextLine();
        } while (!ok);
        return value;
    }

    public static int getRandomInt(int min, int max) {
        return min + randomNumbers.nextInt(max - min + 1);
    }
}
