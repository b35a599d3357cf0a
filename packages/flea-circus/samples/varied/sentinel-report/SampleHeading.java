import java.util.Calendar;

/** Name and date banner. */
public class SampleHeading {

    public static void print() {
        Calendar now = Calendar.getInstance();
        System.out.printf("%n%-20s%tA, %<tB %<te, %<tY%n", "I. Sample", now);
        System.out.println("Flea Migration Study");
        System.out.println("------------------------------------------------");
    }
}
