/*****************************
 * Moe Madeup      #00000012
 * CSE 1341 - Pop1
 *****************************/
import java.util.Scanner;

public class Pop1
{
	private char[] wall = "$$$$$$$$$$PPPPPPPPPP".toCharArray();
	private int cash, ponies;
	private Scanner kb = new Scanner(System.in);

	/** Makes a game and plays it. */
	public static void main(String[] args)
	{
		Pop1 game = new Pop1();
		game.inflate();
		for (;;)
		{
			game.displayBalloons();
			int pick = game.selectBalloon();
			game.pop(pick);
		}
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
	}

	/** Draws the wall and totals. */
	public void displayBalloons()
	{
		System.out.println("PERUNAS: " + ponies + "\tWINNINGS: $" + cash);
		System.out.println("+----+----+----+----+");
		for (int i = 0; i < 20; i++)
		{
			System.out.printf("| %2s ", wall[i]);
			if (i % 4 == 3)
				System.out.println("|\n+----+----+----+----+");
		}
	}

	/** Asks for a balloon. */
	public int selectBalloon()
	{
		System.out.print("Throw your dart at #");
		int n = kb.nextInt();
		return n;
	}

	/** Reveals one balloon and scores it. */
	public void pop(int n)
	{
		switch (wall[n - 1])
		{
			case 'P':
				ponies++;
				System.out.println("*POP* Neigh! PERUNA!");
				break;
			default:
				int prize = 100;
				cash += prize;
				System.out.println("*POP* +$" + prize);
		}
	}
}
