// Ned Notreal, final exam program
import java.time.LocalDate;
public class Heading {
    public static void top(int round) {
        LocalDate d = LocalDate.now();
        System.out.println("+---- Neds Flea Circus, round " + round + " ----+");
        System.out.println("  Today is " + d.getDayOfMonth() + " " + d.getMonth() + " " + d.getYear());
    }
}
