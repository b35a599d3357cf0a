package finalprogram;

import java.text.DateFormat;
import java.util.Date;

public class McSampleHeading {
    public static void getHeading(String assignment) {
        System.out.println("\n*************************************");
        System.out.println("Testy McSample");
        System.out.println(assignment);
        System.out.println(DateFormat.getDateInstance(DateFormat.MEDIUM).format(new Date()));
        System.out.println("*************************************");
    }
}
