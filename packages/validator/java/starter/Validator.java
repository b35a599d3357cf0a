import java.util.Random;
import java.util.Scanner;

/** Asks for input until it is valid. README.md says what each method must do. */
public class Validator {
    private static final Scanner KEYBOARD = new Scanner(System.in);

    /** Asks until a line is a whole number, and returns it. */
    public static int getInt(String prompt) {
        throw new UnsupportedOperationException("getInt is not written yet");
    }

    /** Like getInt, but the number must be from min to max, both included. */
    public static int getIntWithinRange(String prompt, int min, int max) {
        throw new UnsupportedOperationException("getIntWithinRange is not written yet");
    }

    /** Asks until a line is a finite number, and returns it. */
    public static double getDouble(String prompt) {
        throw new UnsupportedOperationException("getDouble is not written yet");
    }

    /** Like getDouble, but the number must be from min to max, both included. */
    public static double getDoubleWithinRange(String prompt, double min, double max) {
        throw new UnsupportedOperationException("getDoubleWithinRange is not written yet");
    }

    /** Asks until a line is not blank, and returns it without the spaces around it. */
    public static String getString(String prompt) {
        throw new UnsupportedOperationException("getString is not written yet");
    }

    /** Asks until a line is one of the options, in any letter case, and returns it as listed. */
    public static String getChoice(String prompt, String[] options) {
        throw new UnsupportedOperationException("getChoice is not written yet");
    }

    /** Asks until a line starts with y or Y (true), or with n or N (false). */
    public static boolean getYesNo(String prompt) {
        throw new UnsupportedOperationException("getYesNo is not written yet");
    }

    /** Returns a random whole number from min to max, both included and all equally likely. */
    public static int getRandomIntWithinRange(int min, int max) {
        throw new UnsupportedOperationException("getRandomIntWithinRange is not written yet");
    }
}
