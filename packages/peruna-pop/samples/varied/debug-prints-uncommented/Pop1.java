//Priyanka Placeholt 45550004
//peruna pop

import java.util.Scanner;
import java.util.Random;

public class Pop1 {

	static String[] balloon = new String[20];
	static int money;
	static int peruna;
	static Scanner input = new Scanner(System.in);
	static Random random = new Random();

	public static void main(String[] args) {
		inflate();
		while (true) {
			displayBalloons();
			int choice = selectBalloon();
			System.out.println("index is " + (choice - 1));
			pop(choice);
		}
	}

	public static void inflate() {
		int count = 0;
		int tries = 0;
		while (count != 10) {
			int a = random.nextInt(20);
			tries++;
			if (balloon[a] == null) {
				balloon[a] = "P";
				count++;
			}
		}
		for (int i = 0; i < balloon.length; i++) {
			if (balloon[i] == null) balloon[i] = "$";
		}
		System.out.println("inflate done tries=" + tries);
	}

	public static void displayBalloons() {
		for (int i = 0; i < 20; i++) {
			if (i % 5 == 0) System.out.println();
			System.out.print(balloon[i] + "   ");
		}
		System.out.println("\n\nMoney = " + money);
		System.out.println("Number of perunas = " + peruna);
	}

	public static int selectBalloon() {
		System.out.println("what balloon do you wnat to pop");
		int choice = input.nextInt();
		return choice;
	}

	public static void pop(int choice) {
		if (balloon[choice - 1].equals("P")) {
			System.out.println("PERUNA");
			peruna = peruna + 1;
		} else {
			int won = 100;
			System.out.println("MONEY $" + won);
			money = money + won;
		}
	}
}
