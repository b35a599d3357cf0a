public class FleaProject
{
	static final int SIDE = 30;
	static final int FLEAS = 900;

	public static void circus(int bells)
	{
		int fleaX[] = new int[FLEAS];
		int fleaY[] = new int[FLEAS];
		for (int f = 0; f < FLEAS; f++)
		{
			fleaX[f] = f % SIDE;
			fleaY[f] = f / SIDE;
		}
		for (int b = 1; b <= bells; b++)
		{
			for (int f = 0; f < FLEAS; f++)
			{
				switch (Validator.rand(4))
				{
				case 0: //north, bounces off the tent
					if (fleaY[f] == 0) fleaY[f]++; else fleaY[f]--;
					break;
				case 1: //east
					if (fleaX[f] == 29) fleaX[f]--; else fleaX[f]++;
					break;
				case 2: //south
					if (fleaY[f] == 29) fleaY[f]--; else fleaY[f]++;
					break;
				case 3: //west
					if (fleaX[f] == 0) fleaX[f]++; else fleaX[f]--;
					break;
				}
			}
		}
		int count[][] = new int[SIDE][SIDE];
		for (int f = 0; f < FLEAS; f++)
			count[fleaY[f]][fleaX[f]]++;

		int empty = 0, most = 0;
		String where = "";
		for (int r = 0; r < SIDE; r++)
		{
			for (int c = 0; c < SIDE; c++)
			{
				System.out.printf("%2d", count[r][c]);
				if (count[r][c] == 0)
					empty++;
				if (count[r][c] > most)
				{
					most = count[r][c];
					where = "[" + r + "][" + c + "]";
				}
				else if (count[r][c] == most)
					where += " and [" + r + "][" + c + "]";
			}
			System.out.println();
		}
		System.out.printf("DING! There are %d empty squares, thats %.1f%% of the floor.%n", empty, empty * 100.0 / FLEAS);
		System.out.printf("The biggest flea party is at %s where %d fleas are hanging out.%n", where, most);
	}
}
