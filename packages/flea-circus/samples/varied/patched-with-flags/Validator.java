import java.util.*;
public class Validator {
	static Scanner scan = new Scanner(System.in);
	public static int getNum(int biggest) {
		boolean good = false;
		int x = 0;
		while (good == false) {
			String s = scan.nextLine().trim();
			good = true;
			if (s.equals("")) good = false;
			if (s.length() > 9) good = false; //crashed on big ones
			for (int i = 0; i < s.length(); i++) {
				if (!Character.isDigit(s.charAt(i))) good = false;
			}
			if (good) {
				x = Integer.parseInt(s);
				if (x == 0) good = false;
				if (x > biggest) good = false;
			}
			if (!good) System.out.println("invaild, type it again");
		}
		return x;
	}
	public static double getRandom() {
		return Math.random();
	}
}
