/** The banner above the menu. */
public class Heading {
    /** Prints the title and today's date. */
    public static void show() {
        // TODO: print a heading. java.time.LocalDate.now() is today.
    }
}
