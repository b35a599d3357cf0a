public class FleaProject {
	final static int SIZE = 30;
	final static int START = 1;
	//made it bigger so it stops going out of bounds
	static int[][] grid = new int[SIZE + 2][SIZE + 2];
	static int[][] grid2 = new int[SIZE + 2][SIZE + 2];

	public static void doFleas(int rings) {
		for (int i = 1; i <= SIZE; i++)
			for (int j = 1; j <= SIZE; j++) {
				grid[i][j] = START;
				grid2[i][j] = 0; //just in case
			}
		for (int b = 0; b < rings; b++) {
			for (int i = 1; i <= SIZE; i++) {
				for (int j = 1; j <= SIZE; j++) {
					while (grid[i][j] > 0) {
						double r = Validator.getRandom();
						boolean moved = false;
						if (r < .25) { if (i != 1) { grid2[i-1][j]++; moved = true; } }
						else if (r < .5) { if (i != SIZE) { grid2[i+1][j]++; moved = true; } }
						else if (r < .75) { if (j != 1) { grid2[i][j-1]++; moved = true; } }
						else { if (j != SIZE) { grid2[i][j+1]++; moved = true; } }
						if (moved == true) grid[i][j]--;
						//System.out.println("here " + i + " " + j);
					}
				}
			}
			for (int i = 1; i <= SIZE; i++)
				for (int j = 1; j <= SIZE; j++) {
					grid[i][j] = grid2[i][j];
					grid2[i][j] = 0;
				}
		}
		int used = 0, most = 0, most2 = 0;
		for (int i = 1; i <= SIZE; i++)
			for (int j = 1; j <= SIZE; j++) {
				if (grid[i][j] != 0) used++;
				if (grid[i][j] > most) most = grid[i][j];
			}
		boolean first = true;
		for (int i = 1; i <= SIZE; i++)
			for (int j = 1; j <= SIZE; j++)
				if (grid[i][j] == most) {
					if (first) System.out.println("row " + i + " col " + j + " has the most flees with " + most);
					else System.out.println("also row " + i + " col " + j + " has " + most + " too");
					first = false;
				}
		System.out.println("and theres " + (SIZE * SIZE - used) + " unocupied squares");
	}
}
