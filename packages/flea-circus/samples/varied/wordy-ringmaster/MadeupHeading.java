import java.util.Date;
public class MadeupHeading {
	public static void getHeading(String a) {
		System.out.println("\nTilly Madeup\nITOM 3306 Sec 002\n" + a + "\n" + new Date() + "\n");
	}
}
