import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

public class FakerlyHeading {
    public static void banner() {
        String today = LocalDate.now().format(DateTimeFormatter.ofPattern("EEEE, MMM d yyyy"));
        System.out.println("\n" + "/\\".repeat(22));
        System.out.printf("| %-40s |%n", "FAKERLY BROS.  F L E A   C I R C U S");
        System.out.printf("| %-40s |%n", "Tonight only: " + today);
        System.out.println("\\/".repeat(22));
    }
}
