/**
 * @author Dana Sampleton
 * @id 20137777
 * @version 3.0
 */
package lab7;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.Scanner;

public class Pop3 {
	static final int PERUNA = 1;
	static final int FROG = -1;
	static int balloon[] = new int[20];
	static boolean inflated[] = new boolean[20];
	static int cash, found;
	static Scanner scan = new Scanner(System.in);

	/** Game loop */
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		inflate();
		for (;;) {
			displayBalloons();
			pop(selectBalloon());
			if (found >= 4)
				break;
		}
		System.out.println("==========\n THE END\n==========");
		System.out.println("Your prize: $" + cash);
	}

	/** Shuffles the prizes into the array */
	private static void inflate() {
		ArrayList<Integer> bag = new ArrayList<Integer>();
		for (int i = 0; i < 10; i++) {
			bag.add(PERUNA);
			bag.add(getBalloonValue());
		}
		Collections.shuffle(bag);
		for (int i = 0; i < 20; i++) {
			balloon[i] = bag.get(i);
			inflated[i] = true;
			// System.out.println(balloon[i]);
		}
		balloon[new Random().nextInt(20)] = FROG;
	}

	/** Gives the text for one balloon */
	private static String face(int i) {
		if (inflated[i])
			return "" + (i + 1);
		if (balloon[i] == FROG)
			return "F";
		return balloon[i] == PERUNA ? "P" : "$";
	}

	/** Prints two rows of ten and the scoreboard */
	private static void displayBalloons() {
		System.out.println();
		for (int i = 0; i < 10; i++)
			System.out.printf("{%2s} ", face(i));
		System.out.println();
		for (int i = 10; i < 20; i++)
			System.out.printf("{%2s} ", face(i));
		System.out.println();
		System.out.println("Key: $ = money, P = Peruna");
		System.out.println("Perunas found....." + found + "/4");
		System.out.println("Cash won..........$" + cash);
	}

	/** Gets the players pick */
	private static int selectBalloon() {
		int pick;
		do {
			System.out.print("> Balloon (1-20, not popped yet)? ");
			pick = scan.nextInt();
		} while (!(pick >= 1 && pick <= 20 && inflated[pick - 1]));
		return pick;
	}

	/** Pops the pick and scores it */
	private static void pop(int pick) {
		int inside = balloon[--pick];
		inflated[pick] = false;
		if (inside == PERUNA) {
			found++;
			System.out.println("A wild Peruna appears! " + (4 - found) + " lives left.");
		} else if (inside == FROG) {
			cash = 0;
			System.out.println("A wild Horned Frog appears! It used Thief.");
		} else {
			cash += inside;
			System.out.println("You picked up $" + inside + ".");
		}
	}

	/** Picks one of the prize amounts */
	private static int getBalloonValue() {
		int[] amounts = { 50, 100, 150, 200, 250, 300, 350, 400, 450, 500, 550, 600, 650, 700, 750, 800, 850, 900, 950, 1000 };
		return amounts[new Random().nextInt(amounts.length)];
	}
}
