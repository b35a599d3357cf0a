package circus;

import java.util.Calendar;

public class Heading {
    public static void print() {
        Calendar now = Calendar.getInstance();
        int month = now.get(Calendar.MONTH) + 1;
        System.out.println("*** 30x30 Flea Circus *** " + month + "/" + now.get(Calendar.DATE) + "/" + now.get(Calendar.YEAR) % 100);
    }
}
