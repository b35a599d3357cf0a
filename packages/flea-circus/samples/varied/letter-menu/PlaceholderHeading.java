/** @author Pat Placeholder */
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

public class PlaceholderHeading {
    /** Prints the title and date. */
    public void display() {
        System.out.println("\nPlaceholder Bros. Circus | " + LocalDate.now().format(DateTimeFormatter.ofPattern("EEEE, MMMM d, yyyy")));
    }
}
