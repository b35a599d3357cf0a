import java.util.Random;
import java.util.Scanner;

public class Validator {
	static Scanner input = new Scanner(System.in);
	static Random gen = new Random();

	public static String getString(String p) {
		System.out.println(p);
		return input.nextLine().trim();
	}

	public static int getInt(String p) {
		try {
			return Integer.parseInt(getString(p));
		} catch (NumberFormatException e) {
			return getInt("Thats not a whole number");
		}
	}

	public static int getRandom(int n) {
		return gen.nextInt(1200) % n + 1;
	}
}
