public class FleaProject
{
	static final int DIM = 30;
	static final int NFLEAS = DIM * DIM;
	static int fr[] = new int[NFLEAS];	/* row of flea i */
	static int fc[] = new int[NFLEAS];	/* col of flea i */

	static void init()
	{
		int i;
		for (i = 0; i < NFLEAS; i++) {
			fr[i] = i / DIM;
			fc[i] = i % DIM;
		}
	}

	/* reflects off the wall */
	static int step(int p, int d)
	{
		return (p + d < 0 || p + d >= DIM) ? p - d : p + d;
	}

	static void run(int n)
	{
		int t, i;
		for (t = 0; t < n; t++)
			for (i = 0; i < NFLEAS; i++)
				switch (Validator.rand() % 4) {
				case 0: fr[i] = step(fr[i], -1); break;
				case 1: fr[i] = step(fr[i], 1); break;
				case 2: fc[i] = step(fc[i], -1); break;
				case 3: fc[i] = step(fc[i], 1); break;
				}
	}

	static void dump()
	{
		int cnt[][] = new int[DIM][DIM];
		int i, j, nempty = 0, max = 0;

		for (i = 0; i < NFLEAS; i++)
			cnt[fr[i]][fc[i]]++;
		for (i = 0; i < DIM; i++)
			for (j = 0; j < DIM; j++) {
				if (cnt[i][j] == 0) nempty++;
				if (cnt[i][j] > max) max = cnt[i][j];
			}
		System.out.printf("empty cells = %d/%d\nfullest cell(s):\n", nempty, DIM * DIM);
		for (i = 0; i < DIM; i++)
			for (j = 0; j < DIM; j++)
				if (cnt[i][j] == max)
					System.out.printf("\tgrid[%d][%d] = %d fleas\n", i, j, max);
	}
}
