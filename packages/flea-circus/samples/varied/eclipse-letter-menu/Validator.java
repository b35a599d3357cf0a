package edu.example.cis150;

import java.util.InputMismatchException;
import java.util.Random;
import java.util.Scanner;

public class Validator {
	private static final Scanner input = new Scanner(System.in);
	private static final Random r = new Random();

	public static String getString(String p) {
		System.out.print(p);
		return input.next();
	}

	public static int getRange(String p, int lo, int hi) {
		int v = lo - 1;
		do {
			System.out.print(p);
			try {
				v = input.nextInt();
				if (v < lo || v > hi)
					System.out.println("Has to be between " + lo + " and " + hi);
			} catch (InputMismatchException e) {
				System.out.println("Integers only");
				input.nextLine();
			}
		} while (v < lo || v > hi);
		return v;
	}

	public static int random(int lo, int hi) {
		return r.nextInt(hi - lo + 1) + lo;
	}
}
