/*
 * Hank Hypothetical, #00042002
 * Intro to Programming, Lab section N12
 */
import java.util.*;

public class Pop3 {
	static final int NUM = 20;
	static char[] wall = new char[NUM];
	static boolean[] gone = new boolean[NUM];
	static int cash, ponies, darts;
	static Scanner kb = new Scanner(System.in);

	/* sets up the booth then keeps throwing darts */
	public static void main(String[] args) {
		System.out.println("Step right up, step right up!!");
		inflate();
		do {
			displayBalloons();
			pop(selectBalloon());
		} while (ponies != 4);
		displayBalloons();
		System.out.println("Booth is closed! You walk away with $" + cash + ".");
	}

	/* fills half and half then mixes them up */
	static void inflate() {
		for (int i = 0; i < NUM; i++) {
			wall[i] = (i < NUM / 2) ? '$' : 'P';
		}
		for (int i = 0; i < NUM; i++) {
			int j = (int) (Math.random() * NUM);
			char t = wall[i];
			wall[i] = wall[j];
			wall[j] = t;
		}
		wall[(int) (Math.random() * NUM)] = 'H';
	}

	/* how much is in a money balloon */
	static int getBalloonValue() {
		return 50 + 50 * (int) (Math.random() * 20);
	}

	/* draws the booth with the totals on top */
	static void displayBalloons() {
		System.out.println("\nCASH $" + cash + "  |  PERUNAS " + ponies + "  |  DARTS THROWN " + darts);
		System.out.println("+----+----+----+----+");
		for (int r = 0; r < 5; r++) {
			for (int c = 0; c < 4; c++) {
				int k = r * 4 + c;
				System.out.printf("| %2s ", gone[k] ? "" + wall[k] : "" + (k + 1));
			}
			System.out.println("|\n+----+----+----+----+");
		}
	}

	/* asks where to throw the dart */
	static int selectBalloon() {
		System.out.print("Where ya aiming? ");
		int aim = kb.nextInt();
		if (aim < 1 || aim > NUM) {
			System.out.println("You missed the whole wall! Try again.");
			return selectBalloon();
		}
		if (gone[aim - 1]) {
			System.out.println("That ones already popped, freind.");
			return selectBalloon();
		}
		return aim;
	}

	/* bursts the balloon and changes the totals */
	static void pop(int n) {
		darts++;
		gone[n - 1] = true;
		System.out.print("BANG! ");
		switch (wall[n - 1]) {
		case '$':
			int bills = getBalloonValue();
			cash = cash + bills;
			System.out.println("$" + bills + " falls out!");
			break;
		case 'H':
			cash = 0;
			System.out.println("A Horned Frog! There goes your cash.");
			break;
		case 'P':
			ponies = ponies + 1;
			System.out.println("Out trots Peruna.");
			break;
		}
	}
}
