//Hollis Brandenburg 47365520 CSE1341 Lab7
import java.util.Random;
import java.util.Scanner;

public class Pop3 {
	static int[] balloons;
	static boolean[] isPopped;
	static int total, perunas;
	static Scanner scan = new Scanner(System.in);

	//main method
	public static void main(String[] args) {
		System.out.println("PERUNA POP! Win $50 to $1000 a balloon. 4 Perunas and its game over. Beware the Horned Frog!");
		String again = "y";
		while (again.equalsIgnoreCase("y")) {
			total = 0; perunas = 0;
			inflate();
			while (true) {
				displayBalloons();
				pop(selectBalloon());
				if (perunas == 4) break;
			}
			System.out.println("GAME OVER");
			System.out.printf("You are walking away with $%,d%n", total);
			System.out.print("Play again? (y/n) ");
			again = scan.next();
		}
		System.out.println("Pony up!");
	}

	//inflate method
	public static void inflate() {
		balloons = new int[20];
		isPopped = new boolean[20];
		Random r = new Random();
		int m = 0;
		while (m < 10) {
			int spot = r.nextInt(20);
			if (balloons[spot] == 0) { balloons[spot] = getBalloonValue(); m++; }
		}
		for (int i = 0; i < 20; i++) if (balloons[i] == 0) balloons[i] = 1;
		balloons[r.nextInt(20)] = -1;
	}

	//keeps going till its a multiple of 50
	public static int getBalloonValue() {
		Random r = new Random();
		int v;
		do { v = r.nextInt(951) + 50; } while (v % 50 != 0);
		return v;
	}

	//display method
	public static void displayBalloons() {
		System.out.println();
		for (int i = 0; i < 20; i++) {
			String s = "" + (i + 1);
			if (isPopped[i]) s = balloons[i] == 1 ? "P" : balloons[i] == -1 ? "TCU" : "$";
			System.out.printf("(%3s)", s);
			if (i % 5 == 4) System.out.println();
		}
		System.out.printf("Current winnings: $%,d%n", total);
		System.out.println("Perunas found: " + perunas + " (" + (4 - perunas) + " to go)");
	}

	//select method
	public static int selectBalloon() {
		System.out.print("Pop #: ");
		int n = scan.nextInt();
		while (n <= 0 || n > 20 || isPopped[n - 1]) {
			System.out.print("Invalid. Pop #: ");
			n = scan.nextInt();
		}
		return n;
	}

	//pop method
	public static void pop(int n) {
		int v = balloons[n - 1];
		isPopped[n - 1] = true;
		if (v == -1) {
			System.out.println("Boo TCU! The horned frog ate your $" + total + "!");
			total = 0;
		} else if (v == 1) {
			System.out.println("You found Peruna!");
			perunas++;
		} else {
			System.out.println("You found $" + v + "!");
			total += v;
		}
	}
}
