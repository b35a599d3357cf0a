import java.util.*;
public class Validator {
	private Scanner s = new Scanner(System.in);
	private Random r = new Random();
	public int getInt(String p) {
		System.out.print(p);
		while (!s.hasNextInt()) { s.next(); System.out.print("Whole numbers only. " + p); }
		return s.nextInt();
	}
	public boolean flip() { return r.nextBoolean(); }
}
