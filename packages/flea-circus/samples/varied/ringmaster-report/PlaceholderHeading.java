import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** Prints the banner. */
public class PlaceholderHeading {
    public static void print(String subtitle) {
        String today = LocalDate.now().format(DateTimeFormatter.ofPattern("EEEE, MMMM d, yyyy"));
        String edge = "+" + "-".repeat(42) + "+";
        System.out.println(edge);
        System.out.printf("| %-40s |%n| %-40s |%n", "IMOGEN'S FLEA CIRCUS: " + subtitle, today);
        System.out.println(edge);
    }
}
