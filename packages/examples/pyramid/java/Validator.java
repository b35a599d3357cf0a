import java.util.Scanner;

/** Asks for input until it is valid, as the TypeScript library of the same name does. */
public class Validator {
    private static final Scanner KEYBOARD = new Scanner(System.in);

    /** Shows the prompt until the user types a whole number from min to max, and returns that. */
    public static int getIntWithinRange(String prompt, int min, int max) {
        while (true) {
            System.out.print(prompt);
            String line = KEYBOARD.nextLine().trim();
            if (line.matches("[-+]?[0-9]{1,9}")) {
                int number = Integer.parseInt(line);
                if (number >= min && number <= max) {
                    return number;
                }
            }
            System.out.println("Please type a whole number from " + min + " to " + max + ".");
        }
    }
}
