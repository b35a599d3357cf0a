public class Heading {
	public static void getHeading() { System.out.printf("Sam Notreal - CSE 1341 - %1$tA, %1$tB %1$te, %1$tY%n", new java.util.Date()); }
}
