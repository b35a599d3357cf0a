import java.util.*;
public class Validator {
	static Scanner sc = new Scanner(System.in);
	static Random r = new Random();
	static String getString(String p) { System.out.print(p); return sc.next(); }
	static int getInt(String p, int min, int max) {
		while(true) {
			try {
				int i = Integer.parseInt(getString(p));
				if(i<min) System.out.println("too low");
				else if(i>max) System.out.println("to high");
				else return i;
			} catch(NumberFormatException e) { System.out.println("thats not a number"); }
		}
	}
	static int getRand(int n) { return r.nextInt(n); }
}
