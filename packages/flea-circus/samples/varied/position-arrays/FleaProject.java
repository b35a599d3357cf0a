public class FleaProject
{
	final int SIDE = 30;
	final int FLEAS = 900;
	int[] x = new int[FLEAS];
	int[] y = new int[FLEAS];

	public void run(int rings)
	{
		for (int i = 0; i < FLEAS; i++)
		{
			x[i] = i % SIDE;
			y[i] = i / SIDE;
		}
		for (int b = 1; b <= rings; b++)
			for (int i = 0; i < FLEAS; i++)
				switch (Validator.getRandom(4)) // bounces off walls
				{
					case 1: y[i] += y[i] == 0 ? 1 : -1; break;
					case 2: y[i] += y[i] == SIDE - 1 ? -1 : 1; break;
					case 3: x[i] += x[i] == 0 ? 1 : -1; break;
					case 4: x[i] += x[i] == SIDE - 1 ? -1 : 1; break;
				}
		int[][] count = new int[SIDE][SIDE];
		int high = 0, empty = 0;
		for (int i = 0; i < FLEAS; i++)
			high = Math.max(high, ++count[y[i]][x[i]]);
		System.out.println("The highest number of fleas is " + high + ", found at:");
		for (int r = 0; r < SIDE; r++)
			for (int c = 0; c < SIDE; c++)
			{
				if (count[r][c] == 0) empty++;
				if (count[r][c] == high) System.out.println("\tRow: " + (r + 1) + "\tCol: " + (c + 1));
			}
		System.out.printf("Unoccupied squares after %d rings: %d (%.1f%%)%n", rings, empty, 100.0 * empty / FLEAS);
	}
}
