import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;

public class Heading {
    static void show() {
        String now = LocalDateTime.now().format(DateTimeFormatter.ofPattern("EEEE dd-MMM-yyyy HH:mm"));
        System.out.println("\u001b[1mFLEAS\u001b[0m " + now);
    }
}
