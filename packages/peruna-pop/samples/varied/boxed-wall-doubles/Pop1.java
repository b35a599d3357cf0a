// Ngoc Anh Truong
// SMU ID# 46118270
import java.io.*;
import java.util.*;
import java.text.NumberFormat;

public class Pop1
{
	static String[] wall = {"$","$","$","$","$","$","$","$","$","$","P","P","P","P","P","P","P","P","P","P"};
	static double winnings = 0.0;
	static int perunaCount = 0;
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

	public static void main(String[] args) throws IOException
	{ // runs the game
		System.out.println("Press ENTER to blow up the balloons...");
		br.readLine();
		inflate();
		boolean playing = true;
		do
		{
			displayBalloons();
			int pick = selectBalloon();
			pop(pick);
		} while (playing == true);
	} // end main

	/* mixes up the wall */
	public static void inflate()
	{
		Collections.shuffle(Arrays.asList(wall));
	} // end inflate

	/* draws the wall in a box */
	public static void displayBalloons()
	{
		System.out.println("Perunas\tWinnings");
		System.out.println(perunaCount + "\t" + NumberFormat.getCurrencyInstance(Locale.US).format(winnings));
		for (int r = 0; r < 4; r++)
		{
			System.out.println("+---+---+---+---+---+");
			for (int c = 0; c < 5; c++)
				System.out.print("| " + wall[r * 5 + c] + " ");
			System.out.println("|");
		}
		System.out.println("+---+---+---+---+---+");
	} // end display

	/* asks */
	public static int selectBalloon() throws IOException
	{
		System.out.print("Balloon (1 = top left, 20 = bottom right) >> ");
		return Integer.valueOf(br.readLine().trim());
	}

	/* pops one */
	public static void pop(int number)
	{
		switch (wall[number - 1])
		{
			case "$":
				System.out.println("No Peruna here! +$100.00");
				winnings = winnings + 100;
				break;
			case "P":
				System.out.println("No money this time, you got Peruna.");
				perunaCount = perunaCount + 1;
				break;
		}
	}
}
