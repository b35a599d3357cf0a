import java.util.Calendar;

public class Heading {
    static void heading() {
        Calendar c = Calendar.getInstance();
        System.out.println("Name: Priya  Assignment: 12  Date: " + (c.get(Calendar.MONTH) + 1) + "/" + c.get(Calendar.DATE) + "/" + c.get(Calendar.YEAR));
    }
}
