// Peruna Pop, by Ivy Imaginary. My student id is A0000077.
import java.util.*;

public class Pop3 {
	static Random wind = new Random();
	static boolean[] picked = new boolean[21];

	// Sets up the bed and keeps asking. crop[0] is money and crop[1] is Perunas.
	public static void main(String[] args) {
		Scanner keys = new Scanner(System.in);
		int[] bed = inflate();
		int[] crop = {0, 0};
		while (crop[1] <= 3) {
			displayBalloons(bed, crop);
			int choice = selectBalloon(keys);
			pop(choice, bed, crop);
		}
		System.out.println("Four ponies is quite enough. You go home with " + crop[0] + " dollars.");
	}

	// Sows ten of each, like drawing seeds from a packet. I don't use place 0.
	public static int[] inflate() {
		int[] bed = new int[21];
		int moneyLeft = 10;
		for (int i = 1; i <= 20; i++) {
			if (wind.nextInt(21 - i) < moneyLeft) {
				bed[i] = getBalloonValue();
				moneyLeft--;
			}
		}
		bed[wind.nextInt(20) + 1] = -1;
		return bed;
	}

	// Tries amounts until one divides by 50.
	public static int getBalloonValue() {
		int v = 1;
		while (v % 50 != 0) v = wind.nextInt(1000) + 1;
		return v;
	}

	// Shows the rows and what has been gathered.
	public static void displayBalloons(int[] bed, int[] crop) {
		for (int i = 1; i <= 20; i++) {
			if (!picked[i]) System.out.print("{" + i + "} ");
			else if (bed[i] == 0) System.out.print("{P} ");
			else if (bed[i] < 0) System.out.print("{@} ");
			else System.out.print("{$} ");
			if (i % 5 == 0) System.out.println("\n~~~~~~~~~~~~~~~~~~~~");
		}
		System.out.println("In your basket: " + crop[0] + " dollars and " + crop[1] + " Peruna(s).");
	}

	// Asks which one.
	public static int selectBalloon(Scanner keys) {
		int n;
		do {
			System.out.print("Which would you like to pick, dear? It must be one still showing. ");
			n = keys.nextInt();
		} while (n <= 0 || n >= 21 || picked[n]);
		picked[n] = true;
		return n;
	}

	// Pops it and fills the basket.
	public static void pop(int n, int[] bed, int[] crop) {
		if (bed[n] == 0) {
			System.out.println("Oh bother, a Peruna has got in.");
			crop[1]++;
		} else if (bed[n] < 0) {
			System.out.println("The Horned Frog has eaten all your money.");
			crop[0] = 0;
		} else {
			System.out.println("How nice, " + bed[n] + " dollars.");
			crop[0] += bed[n];
		}
	}
}
