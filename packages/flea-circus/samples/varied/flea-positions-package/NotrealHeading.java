package finalproject;

import java.text.SimpleDateFormat;
import java.util.Date;

public class NotrealHeading {
	public static void getHeading(String assignment) {
		SimpleDateFormat sdf = new SimpleDateFormat("MM/dd/yyyy");
		System.out.println("**************************");
		System.out.println("Carla Notreal");
		System.out.println("CS 1341 " + assignment);
		System.out.println(sdf.format(new Date()));
		System.out.println("**************************");
	}
}
