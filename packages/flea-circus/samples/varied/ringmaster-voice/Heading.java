package circus;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

public class Heading {
	private String title;

	public Heading(String title) {
		this.title = title;
	}

	public void show() {
		System.out.println("\n*~*~*~*~*~*~*~*~*~*~*~*~*~*~*~*");
		System.out.println("  " + title);
		System.out.println("  One night only: " + LocalDate.now().format(DateTimeFormatter.ofPattern("MM/dd/yyyy")));
		System.out.println("*~*~*~*~*~*~*~*~*~*~*~*~*~*~*~*");
	}
}
