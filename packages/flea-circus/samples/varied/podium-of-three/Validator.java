import java.util.*;
public class Validator {
	static Scanner sc = new Scanner(System.in);
	static Random ran = new Random();
	static void pause(String s) { System.out.println(s); sc.nextLine(); }
	static int getInt(String s, int min, int max) {
		while (true) {
			System.out.print(s);
			try {
				int n = sc.nextInt();
				if (n >= min && n <= max) return n;
				System.out.println("Pick between " + min + " and " + max);
			} catch (InputMismatchException e) { sc.nextLine(); System.out.println("Oops try again"); }
		}
	}
	static int getRandom(int min, int max) { return min + ran.nextInt(max + 1 - min); }
}
