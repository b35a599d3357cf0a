// Peruna Pop, by Ivy Imaginary. My student id is A0000077.
import java.util.*;

public class Pop1 {
	static Random wind = new Random();

	// Sets up the bed and keeps asking. crop[0] is money and crop[1] is Perunas.
	public static void main(String[] args) {
		Scanner keys = new Scanner(System.in);
		int[] bed = inflate();
		int[] crop = {0, 0};
		while (true) {
			displayBalloons(bed, crop);
			int choice = selectBalloon(keys);
			pop(choice, bed, crop);
		}
	}

	// Sows ten of each, like drawing seeds from a packet. I don't use place 0.
	public static int[] inflate() {
		int[] bed = new int[21];
		int moneyLeft = 10;
		for (int i = 1; i <= 20; i++) {
			if (wind.nextInt(21 - i) < moneyLeft) {
				bed[i] = 100;
				moneyLeft--;
			}
		}
		return bed;
	}

	// Shows the rows and what has been gathered.
	public static void displayBalloons(int[] bed, int[] crop) {
		for (int i = 1; i <= 20; i++) {
			if (bed[i] == 0) System.out.print("{P} ");
			else System.out.print("{$} ");
			if (i % 5 == 0) System.out.println("\n~~~~~~~~~~~~~~~~~~~~");
		}
		System.out.println("In your basket: " + crop[0] + " dollars and " + crop[1] + " Peruna(s).");
	}

	// Asks which one.
	public static int selectBalloon(Scanner keys) {
		System.out.print("Which would you like to pick, dear? ");
		return keys.nextInt();
	}

	// Pops it and fills the basket.
	public static void pop(int n, int[] bed, int[] crop) {
		if (bed[n] == 0) {
			System.out.println("Oh bother, a Peruna has got in.");
			crop[1]++;
		} else {
			System.out.println("How nice, " + bed[n] + " dollars.");
			crop[0] += bed[n];
		}
	}
}
