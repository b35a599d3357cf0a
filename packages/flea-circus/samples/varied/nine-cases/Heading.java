import java.time.LocalDate;

public class Heading {
	String title;

	Heading(String t) { title = t; }

	public String toString() {
		LocalDate d = LocalDate.now();
		return "#### " + title + " ####\n" + d.getDayOfWeek() + " " + d.getMonth() + " " + d.getDayOfMonth() + " " + d.getYear();
	}
}
