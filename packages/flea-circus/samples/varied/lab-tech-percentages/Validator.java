import java.util.*;
public class Validator {
	static Scanner sc = new Scanner(System.in);
	static Random rng = new Random();
	static int sample() {
		System.out.print("Bell rings (1-100000, or Q to quit): ");
		String s = sc.nextLine().trim();
		if (s.equalsIgnoreCase("q")) return -1;
		if (s.matches("[1-9][0-9]{0,4}|100000")) return Integer.parseInt(s);
		System.out.println("Out of tolerance.");
		return sample();
	}
	static int index(int n) { return rng.nextInt(n); }
}
