package hotel;
import java.time.LocalDate;
public class Heading {
    static String text() {
        LocalDate d = LocalDate.now();
        return "~ Welcome to Hotel Flea ~\nToday is " + d.getDayOfMonth() + " " + d.getMonth() + " " + d.getYear();
    }
    static void greet() { System.out.println(text()); }
}
