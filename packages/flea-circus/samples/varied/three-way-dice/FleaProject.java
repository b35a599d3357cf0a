public class FleaProject {
	public static final int GRID = 30;
	public static final int EDGE = 29;
	public void simulate(int bell, Validator v) {
		int a[][] = new int[GRID][GRID];
		for (int x = 0; x < GRID; x++) for (int y = 0; y < GRID; y++) a[x][y] = 1;
		for (; bell > 0; bell--) {
			int b[][] = new int[GRID][GRID];
			for (int x = 0; x < GRID; x++) for (int y = 0; y < GRID; y++)
				for (int f = 0; f < a[x][y]; f++) {
					int move = v.getRandomInt(1, 4);
					//System.out.println(move);
					if (move == 1 && x > 0) b[x-1][y]++;
					else if (move == 2 && x < EDGE) b[x+1][y]++;
					else if (move == 3 && y > 0) b[x][y-1]++;
					else if (move == 4 && y < EDGE) b[x][y+1]++;
					else f--; //redo
				}
			a = b;
		}
		int none = 0, top = 0;
		for (int x = 0; x < GRID; x++) for (int y = 0; y < GRID; y++) { if (a[x][y] == 0) none++; if (a[x][y] > top) top = a[x][y]; }
		System.out.println("The number of unoccupied cells is " + none);
		System.out.print("The most fleas in one cell is " + top + " at cell(s):");
		for (int x = 0; x < GRID; x++) for (int y = 0; y < GRID; y++) if (a[x][y] == top) System.out.print(" (" + (x+1) + ", " + (y+1) + ")");
		System.out.println();
	}
}
