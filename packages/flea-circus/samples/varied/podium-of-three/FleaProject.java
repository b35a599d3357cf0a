public class FleaProject {
	static final int MAX = 30;
	static final int START = 1;
	int[][] tent = new int[MAX][MAX];
	void doRound(int bells) {
		for (int r = 0; r < MAX; r++) for (int c = 0; c < MAX; c++) tent[r][c] = START;
		for (int b = 0; b < bells; b++) {
			int[][] copy = new int[MAX][MAX];
			for (int r = 0; r < MAX; r++) for (int c = 0; c < MAX; c++) {
				int done = 0;
				while (done < tent[r][c]) {
					char d = "NSEW".charAt(Validator.getRandom(0, 3));
					int r2 = r, c2 = c;
					if (d == 'N') r2--; else if (d == 'S') r2++; else if (d == 'E') c2++; else c2--;
					if (r2 > -1 && r2 < MAX && c2 > -1 && c2 < MAX) { copy[r2][c2]++; done++; }
				}
			}
			tent = copy;
		}
		System.out.println("Squares left unnocupied: " + empties());
		int most = 0, found = 0;
		for (int[] row : tent) for (int f : row) if (f > most) most = f;
		String[] ties = new String[3];
		for (int r = 0; r < MAX; r++) for (int c = 0; c < MAX; c++)
			if (tent[r][c] == most && found < ties.length) ties[found++] = "Row: " + (r+1) + " Column: " + (c+1);
		System.out.println("The winning square(s) with " + most + " fleas:");
		for (String t : ties) if (t != null) System.out.println(t);
	}
	int empties() {
		int n = 0;
		for (int r = 1; r < MAX; r++) for (int c = 1; c < MAX; c++) if (tent[r][c] == 0) n++;
		return n;
	}
}
