import java.util.Calendar;
public class Heading {
public static void heading() {
	Calendar c = Calendar.getInstance();
	System.out.println("kyle fakename flea project");
	System.out.println((c.get(Calendar.MONTH)+1)+"/"+c.get(Calendar.DATE)+"/"+c.get(Calendar.YEAR));
}
}
