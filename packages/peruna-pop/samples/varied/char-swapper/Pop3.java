/*****************************
 * Moe Madeup      #00000012
 * CSE 1341 - Pop3
 *****************************/
import java.util.Scanner;

public class Pop3
{
	private char[] wall = "$$$$$$$$$$PPPPPPPPPP".toCharArray();
	private int[] hit = new int[20];
	private int cash, ponies;
	private Scanner kb = new Scanner(System.in);

	/** Makes a game and plays it. */
	public static void main(String[] args)
	{
		Pop3 game = new Pop3();
		game.inflate();
		while (game.ponies != 4)
		{
			game.displayBalloons();
			int pick = game.selectBalloon();
			game.pop(pick);
		}
		game.displayBalloons();
		System.out.println("GAME OVER. Final winnings: $" + game.cash);
	}

	/** Mixes the prizes up by swapping. */
	public void inflate()
	{
		for (int k = 0; k < 200; k++)
		{
			int a = (int) (Math.random() * 20), b = (int) (Math.random() * 20);
			char t = wall[a];
			wall[a] = wall[b];
			wall[b] = t;
		}
		wall[(int) (Math.random() * 20)] = 'H';
	}

	/** Picks a dollar amount. */
	public int getBalloonValue()
	{
		return 50 + 50 * (int) (Math.random() * 20);
	}

	/** Draws the wall and totals. */
	public void displayBalloons()
	{
		System.out.println("PERUNAS: " + ponies + "\tWINNINGS: $" + cash);
		System.out.println("+----+----+----+----+");
		for (int i = 0; i < 20; i++)
		{
			System.out.printf("| %2s ", hit[i] == 1 ? "" + wall[i] : "" + (i + 1));
			if (i % 4 == 3)
				System.out.println("|\n+----+----+----+----+");
		}
	}

	/** Asks for a balloon. */
	public int selectBalloon()
	{
		System.out.print("Throw your dart at #");
		int n = kb.nextInt();
		if (n > 20 || n <= 0)
		{
			System.out.println("You missed the wall!");
			return selectBalloon();
		}
		if (hit[n - 1] == 1)
		{
			System.out.println("Already got that one!");
			return selectBalloon();
		}
		return n;
	}

	/** Reveals one balloon and scores it. */
	public void pop(int n)
	{
		hit[n - 1] = 1;
		switch (wall[n - 1])
		{
			case 'P':
				ponies++;
				System.out.println("*POP* Neigh! PERUNA!");
				break;
			case 'H':
				cash = 0;
				System.out.println("*POP* Ribbit! HORNED FROG! Back to $0.");
				break;
			default:
				int prize = getBalloonValue();
				cash += prize;
				System.out.println("*POP* +$" + prize);
		}
	}
}
