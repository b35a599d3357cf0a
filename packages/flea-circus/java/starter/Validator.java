/** The program's only source of input and of random numbers. Bounds are inclusive. */
public class Validator {
    /** Asks until the answer is a whole number from min to max. */
    public static int getIntWithinRange(String prompt, int min, int max) {
        // TODO: print the prompt and read a line. After a bad one, say why and ask again.
        throw new UnsupportedOperationException("getIntWithinRange is not written yet");
    }

    /** Picks a whole number from min to max, each as likely as any other. */
    public static int getRandomIntWithinRange(int min, int max) {
        // TODO: make sure that both min and max can come up.
        throw new UnsupportedOperationException("getRandomIntWithinRange is not written yet");
    }
}
