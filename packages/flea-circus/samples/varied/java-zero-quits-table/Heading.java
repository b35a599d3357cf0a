import java.time.*;
public class Heading {
    public static void show() { LocalDate d = LocalDate.now(); System.out.println("\nTHE AMAZING FLEAS\nToday is " + d.getMonth() + " " + d.getDayOfMonth() + " " + d.getYear()); }
}
