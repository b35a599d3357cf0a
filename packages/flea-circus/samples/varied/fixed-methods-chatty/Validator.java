import java.util.Scanner;

public class Validator {
    static Scanner console = new Scanner(System.in);

    public static char getLetter(String prompt) {
        System.out.print(prompt);
        return (console.nextLine().trim().toUpperCase() + " ").charAt(0);
    }

    public static int getInt(String prompt, int min, int max) {
        System.out.print(prompt);
        String line = console.nextLine().replace(",", "").trim();
        try {
            int n = Integer.valueOf(line);
            if (n >= min && n <= max) return n;
        } catch (Exception e) {
            // falls through to the message
        }
        System.out.println("Oops! I need a whole number from " + min + " to " + max + ".");
        return getInt(prompt, min, max);
    }

    public static int direction() {
        return (int) Math.floor(Math.random() * 100) % 4;
    }
}
