// A model-written sample: exceptions do the checking, and each method makes its own Scanner.
import java.util.Scanner;

public class Validator {
    static String ask(String prompt) {
        System.out.println(prompt);
        return new Scanner(System.in).nextLine().strip();
    }

    public static int getInt(String prompt) {
        try {
            return Integer.parseInt(ask(prompt));
        } catch (NumberFormatException e) {
            System.err.println("Not an integer!");
            return getInt(prompt);
        }
    }

    public static int getIntWithinRange(String prompt, int min, int max) {
        int n = getInt(prompt);
        while (n < min || n > max) {
            System.out.printf("Only %d to %d%n", min, max);
            n = getInt(prompt);
        }
        return n;
    }

    public static double getDouble(String prompt) {
        while (true) {
            try {
                double d = Double.parseDouble(ask(prompt));
                if (Double.isFinite(d)) return d;
            } catch (NumberFormatException e) {
                // the message is below
            }
            System.out.println("Not a number!");
        }
    }

    public static double getDoubleWithinRange(String prompt, double min, double max) {
        double d = getDouble(prompt);
        while (d < min || d > max) {
            System.out.println("Out of range");
            d = getDouble(prompt);
        }
        return d;
    }

    public static String getString(String prompt) {
        String s = ask(prompt);
        if (!s.isEmpty()) return s;
        System.out.println("Blank!");
        return getString(prompt);
    }

    public static String getChoice(String prompt, String[] options) {
        String s = getString(prompt);
        for (String o : options) if (o.equalsIgnoreCase(s)) return o;
        System.out.println("No such option");
        return getChoice(prompt, options);
    }

    public static boolean getYesNo(String prompt) {
        char c = Character.toUpperCase(getString(prompt).charAt(0));
        if (c == 'Y' || c == 'N') return c == 'Y';
        System.out.println("Y or N please");
        return getYesNo(prompt);
    }

    public static int getRandomIntWithinRange(int min, int max) {
        return min + (int) (Math.random() * (max - min + 1));
    }
}
