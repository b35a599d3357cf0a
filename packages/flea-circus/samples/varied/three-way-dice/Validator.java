import java.util.*;
public class Validator {
	Scanner sc = new Scanner(System.in);
	Random r = new Random();
	public String getWord(String p) { System.out.print(p); String s = sc.next(); sc.nextLine(); return s; }
	public int getIntWithinRange(String p, int min, int max) {
		while (true) {
			System.out.print(p);
			if (sc.hasNextInt()) {
				int i = sc.nextInt();
				if (i <= min) System.out.println("Error! Number must be greater than " + min);
				else if (i >= max) System.out.println("Error! Number must be less than " + max);
				else { sc.nextLine(); return i; }
			} else System.out.println("Error! Invalid integer");
			sc.nextLine();
		}
	}
	public int getRandomInt(int min, int max) { return r.nextInt(max - min) + min; }
}
