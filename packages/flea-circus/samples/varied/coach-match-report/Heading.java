import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
public class Heading {
   static void fixture() {
      System.out.println("#### MATCH DAY " + LocalDate.now().format(DateTimeFormatter.ofPattern("MMM d, yyyy")) + " ####");
   }
}
