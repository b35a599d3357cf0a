import java.util.*;
public class Validator {
	static Scanner sc = new Scanner(System.in);
	Random rand = new Random();
	public int getInt(String prompt) {
		int i = 0;
		boolean isValid = false;
		while (isValid == false) {
			System.out.print(prompt);
			if (sc.hasNextInt()) { i = sc.nextInt(); isValid = true; }
			else System.out.println("Error! Invalid integer value. Try again.");
			sc.nextLine();
		}
		return i;
	}
	public int getIntWithinRange(String prompt, int min, int max) {
		int i = getInt(prompt);
		while (i < min || i > max) {
			System.out.println("Error! Number must be from " + min + " to " + max);
			i = getInt(prompt);
		}
		return i;
	}
	public String getYorN(String prompt) {
		System.out.print(prompt);
		String s = sc.nextLine();
		if (s.equalsIgnoreCase("y") || s.equalsIgnoreCase("n")) return s;
		return getYorN("Error! y or n only: ");
	}
	public int getRandom(int min, int max) { return rand.nextInt(max - min + 1) + min; }
}
