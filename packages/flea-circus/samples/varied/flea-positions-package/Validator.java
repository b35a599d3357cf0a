package finalproject;

import java.util.Scanner;

public class Validator {
	static Scanner sc = new Scanner(System.in);

	public static int getInt(String prompt, int min, int max) {
		int i = 0;
		boolean isValid = false;
		while (isValid == false) {
			System.out.print(prompt);
			if (sc.hasNextInt()) {
				i = sc.nextInt();
				if (i < min)
					System.out.println("Error! Number must be at least " + min + ".");
				else if (i > max)
					System.out.println("Error! Number can't be more then " + max + ".");
				else
					isValid = true;
			} else {
				System.out.println("Error! Invalid integer value. Try again.");
			}
			sc.nextLine(); // discard the rest
		}
		return i;
	}

	public static String getYesNo(String prompt) {
		System.out.print(prompt);
		String s = sc.nextLine().trim();
		while (!s.equalsIgnoreCase("y") && !s.equalsIgnoreCase("n")) {
			System.out.println("Error! Entry must be y or n.");
			System.out.print(prompt);
			s = sc.nextLine().trim();
		}
		return s;
	}

	public static int getRandom(int min, int max) {
		return (int) (Math.random() * (max - min + 1)) + min;
	}
}
