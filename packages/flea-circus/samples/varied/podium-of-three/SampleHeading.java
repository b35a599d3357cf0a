public class SampleHeading {
	static void heading() { System.out.println("Wren Sample\nToday is " + java.text.DateFormat.getDateInstance().format(new java.util.Date())); }
}
