/**
 * @author Dana Sampleton
 * @id 20137777
 * @version 2.0
 */
package lab7;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Pop2 {
	static final int PERUNA = 1;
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
			if (found + cash / 100 == 20)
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
			bag.add(100);
		}
		Collections.shuffle(bag);
		for (int i = 0; i < 20; i++) {
			balloon[i] = bag.get(i);
			inflated[i] = true;
			// System.out.println(balloon[i]);
		}
	}

	/** Gives the text for one balloon */
	private static String face(int i) {
		if (inflated[i])
			return "" + (i + 1);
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
		System.out.println("Perunas found....." + found);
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
			System.out.println("A wild Peruna appears!");
		} else {
			cash += inside;
			System.out.println("You picked up $" + inside + ".");
		}
	}
}
