import java.util.*;
public class Heading {
	public static void heading() {
		Date d = new Date();
		System.out.println("Pat Chwork - Final Project - Flea Circus");
		System.out.println(d);
	}
}
