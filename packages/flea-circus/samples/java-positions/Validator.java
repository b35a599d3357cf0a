package circus;

import java.util.Scanner;

public class Validator {
    public static String text(String prompt) {
        System.out.print(prompt);
        return new Scanner(System.in).nextLine();
    }

    public static int number(String prompt, int low, int high) {
        while (true) {
            try {
                int n = Integer.parseInt(text(prompt).trim());
                if (n >= low && n <= high) return n;
            } catch (NumberFormatException e) {
                System.out.println("Numbers only.");
            }
        }
    }

    public static boolean coin() {
        return Math.random() < 0.5;
    }
}
