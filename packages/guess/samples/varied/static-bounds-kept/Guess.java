//Lupe Inventada period 3
//guess my number game
import java.util.Scanner;
public class Guess {
	final static int MAXNUM = 100;
	static int low = 1, high = MAXNUM;
	static int trys = 0;
	static Scanner in = new Scanner(System.in);

	public static void main(String[] args) {
		welcome();
		guessIt();
	}

	public static void welcome() {
		System.out.println("WELCOME!! I can read minds. Tell me h for higher, l for lower or correct");
	}

	public static void guessIt() {
		System.out.println("Think of a number from 1 - " + MAXNUM);
		trys = 0;
		String ans;
		do {
			int mid = (low + high) / 2;
			trys++;
			System.out.print("Is your nubmer " + mid + " ? ");
			ans = in.next();
			switch (ans) {
			case "h": low = mid + 1; break;
			case "l": high = mid - 1; break;
			}
		} while (!ans.equals("correct"));
		System.out.println("Took me " + trys + " trys. Want to go again?");
		if (in.next().toLowerCase().charAt(0) == 'y') guessIt();
	}
}
