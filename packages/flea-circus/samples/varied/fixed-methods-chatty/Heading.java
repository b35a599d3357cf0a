import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

public class Heading {
    public static void display() {
        System.out.println("\n.oOo.oOo. Pat's Amazing Fleas .oOo.oOo.");
        System.out.println("Today is " + LocalDate.now().format(DateTimeFormatter.ofPattern("EEEE, d MMMM yyyy")));
    }
}
