package circus;

import java.util.Random;
import java.util.Scanner;

public class Validator {
	private static Scanner keyboard = new Scanner(System.in);
	private static Random gen = new Random();

	public int askInt(String prompt, int low, int high) {
		int n = getInt(keyboard, prompt);
		while (n < low || n > high) {
			System.out.println("Whoa there! Keep it between " + low + " and " + high + ".");
			n = getInt(keyboard, prompt);
		}
		return n;
	}

	public static int getInt(Scanner in, String prompt) {
		System.out.print(prompt);
		while (!in.hasNextInt()) {
			String junk = in.next();
			System.out.println("\"" + junk + "\" aint a whole number, pal.");
			System.out.print(prompt);
		}
		return in.nextInt();
	}

	public static boolean coinFlip() {
		return gen.nextBoolean();
	}

	public static int roll(int sides) {
		return gen.nextInt(sides);
	}
}
