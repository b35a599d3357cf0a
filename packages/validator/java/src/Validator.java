import java.util.Random;
import java.util.Scanner;

/**
 * Asks for input until it is valid.
 *
 * <p>Each method that takes a prompt prints it as given, with no line break, and waits for a whole
 * line. After a bad line it says what was wrong and asks again. Bounds are inclusive, and spaces
 * around an answer are ignored. When the input ends, so does the program.
 *
 * <pre>
 * int riders = Validator.getIntWithinRange("Riders? ", 1, 4);
 * String ride = Validator.getChoice("Which ride? ", "Carousel", "Dodgems");
 * </pre>
 */
public class Validator {
    private static final Scanner KEYBOARD = new Scanner(System.in);
    private static final Random RANDOM = new Random();

    // Double.parseDouble alone would not do: it also takes "NaN", "0x1p3" and "2f".
    private static final String WHOLE = "[+-]?[0-9]+";
    private static final String DECIMAL = "[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]+)?";
    private static final String GROUPED = "[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]*)?";

    /** Asks for a whole number, such as -12 or 100,000, that an int can hold. */
    public static int getInt(String prompt) {
        return getIntWithinRange(prompt, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /**
     * Asks for a whole number from min to max.
     *
     * @throws IllegalArgumentException if min is greater than max
     */
    public static int getIntWithinRange(String prompt, int min, int max) {
        requireRange(min, max);
        while (true) {
            String text = withoutGrouping(readLine(prompt));
            // The digits are compared as a double, since there may be too many for an int.
            if (!text.matches(WHOLE)) {
                System.out.println("Please type a whole number.");
            } else if (Double.parseDouble(text) < min) {
                System.out.println("That is too low: the lowest allowed is " + min + ".");
            } else if (Double.parseDouble(text) > max) {
                System.out.println("That is too high: the highest allowed is " + max + ".");
            } else {
                return Integer.parseInt(text);
            }
        }
    }

    /** Asks for a finite number, such as -0.5, 1,250.75 or 6.02e23. */
    public static double getDouble(String prompt) {
        return getDoubleWithinRange(prompt, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /**
     * Asks for a finite number from min to max.
     *
     * @throws IllegalArgumentException if min is greater than max
     */
    public static double getDoubleWithinRange(String prompt, double min, double max) {
        requireRange(min, max);
        while (true) {
            String text = withoutGrouping(readLine(prompt));
            if (!text.matches(DECIMAL)) {
                System.out.println("Please type a number. For a fraction use a point, as in 1.5.");
            } else if (Double.isInfinite(Double.parseDouble(text))) {
                System.out.println("That number has too many digits.");
            } else if (Double.parseDouble(text) < min) {
                System.out.println("That is too low: the lowest allowed is " + min + ".");
            } else if (Double.parseDouble(text) > max) {
                System.out.println("That is too high: the highest allowed is " + max + ".");
            } else {
                return Double.parseDouble(text);
            }
        }
    }

    /** Asks for a line that is not blank, and returns it trimmed. */
    public static String getString(String prompt) {
        String text = readLine(prompt);
        while (text.isEmpty()) {
            System.out.println("Please type something.");
            text = readLine(prompt);
        }
        return text;
    }

    /**
     * Asks for one of the options, in any letter case, and returns it as it is listed. The options
     * may be given one by one, or as an array.
     *
     * @throws IllegalArgumentException if there are no options
     */
    public static String getChoice(String prompt, String... options) {
        if (options.length == 0) {
            throw new IllegalArgumentException("There is nothing to choose from.");
        }
        while (true) {
            String text = readLine(prompt);
            for (String option : options) {
                if (option.equalsIgnoreCase(text)) {
                    return option;
                }
            }
            System.out.println("Please type one of: " + String.join(", ", options) + ".");
        }
    }

    /** Asks a question: true for an answer that starts with y or Y, false for n or N. */
    public static boolean getYesNo(String prompt) {
        String text = readLine(prompt).toLowerCase();
        while (!text.startsWith("y") && !text.startsWith("n")) {
            System.out.println("Please answer yes or no.");
            text = readLine(prompt).toLowerCase();
        }
        return text.startsWith("y");
    }

    /**
     * Picks a whole number from min to max, each as likely as any other. The range may hold up to
     * 2,147,483,647 numbers.
     *
     * @throws IllegalArgumentException if min is greater than max, or the range is wider than that
     */
    public static int getRandomIntWithinRange(int min, int max) {
        requireRange(min, max);
        // From 3 to 5 there are three numbers, not 5 - 3.
        int howMany = max - min + 1;
        return min + RANDOM.nextInt(howMany);
    }

    /** Prints the prompt, and reads one line without the spaces around it. */
    private static String readLine(String prompt) {
        System.out.print(prompt);
        if (!KEYBOARD.hasNextLine()) {
            System.exit(0);
        }
        return KEYBOARD.nextLine().trim();
    }

    /** Drops the commas of 100,000. Any other comma stays, to be refused. */
    private static String withoutGrouping(String text) {
        return text.matches(GROUPED) ? text.replace(",", "") : text;
    }

    /** Refuses an empty range at once, since no answer could ever be accepted. */
    private static void requireRange(double min, double max) {
        // Written with "not" so that NaN, which fails every comparison, is caught too.
        if (!(min <= max)) {
            throw new IllegalArgumentException("min must be at most max.");
        }
    }
}
