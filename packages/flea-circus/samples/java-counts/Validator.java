import java.util.Random;
import java.util.Scanner;

public class Validator {
    public static String getString(Scanner sc, String prompt) {
        System.out.print(prompt);
        String s = sc.next();
        sc.nextLine();
        return s;
    }

    public static int getInt(Scanner sc, String prompt) {
        while (true) {
            System.out.print(prompt);
            if (sc.hasNextInt()) {
                int i = sc.nextInt();
                sc.nextLine();
                return i;
            }
            System.out.println("Error! Invalid integer value. Try again.");
            sc.next();
        }
    }

    public static int getInt(Scanner sc, String prompt, int min, int max) {
        int i = getInt(sc, prompt);
        while (i < min || i > max) {
            System.out.println("Error! Out of range.");
            i = getInt(sc, prompt);
        }
        return i;
    }

    public static int getRandom(int top) {
        return new Random().nextInt(top) + 1;
    }
}
