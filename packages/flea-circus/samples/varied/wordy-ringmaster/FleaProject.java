public class FleaProject {
	final int ROWS = 30;
	final int COLS = 30;
	int[][] grid = new int[ROWS][COLS];
	Validator val = new Validator();

	public void run(int rings) {
		for (int i = 0; i < ROWS; i++)
			for (int j = 0; j < COLS; j++)
				grid[i][j] = 1;
		for (int r = 0; r < rings; r++) {
			int[][] temp = new int[ROWS][COLS];
			for (int i = 0; i < ROWS; i++) {
				for (int j = 0; j < COLS; j++) {
					while (grid[i][j] > 0) { //keeps going untill the square is empty
						int d = val.getRandom(1, 4);
						if (d == 1 && i != 0) { temp[i-1][j]++; grid[i][j]--; }
						if (d == 2 && i != 29) { temp[i+1][j]++; grid[i][j]--; }
						if (d == 3 && j != 0) { temp[i][j-1]++; grid[i][j]--; }
						if (d == 4 && j != 29) { temp[i][j+1]++; grid[i][j]--; }
					}
				}
			}
			grid = temp;
		}
		int empty = 0, most = 0;
		for (int[] row : grid)
			for (int n : row) {
				if (n == 0) empty++;
				if (n > most) most = n;
			}
		System.out.println("After ringing the bell " + rings + " times there are " + empty + " unocupied sqaures out of 900.");
		for (int i = 0; i < ROWS; i++)
			for (int j = 0; j < COLS; j++)
				if (grid[i][j] == most)
					System.out.println("The sqaure in row " + (i+1) + " and colum " + (j+1) + " has the most flees with " + most + ".");
	}
}
