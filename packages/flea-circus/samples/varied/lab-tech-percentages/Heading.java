import java.text.SimpleDateFormat;
public class Heading {
	static void label(int trial) {
		System.out.println("Trial " + trial + " | " + new SimpleDateFormat("MM/dd/yyyy").format(new java.util.Date()));
	}
}
