public class Heading {
public static void printHeading() {
	System.out.println("Lulu Invented\nFinal Exam Program\nDecember 4, 2017");
}}
