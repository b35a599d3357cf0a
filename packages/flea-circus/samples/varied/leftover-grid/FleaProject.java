public class FleaProject {
	private final int R = 30, C = 30;
	private int[][] fleas = new int[R][C];
	private Validator v;
	public FleaProject(Validator v) { this.v = v; reset(); }
	public void reset() { for (int i = 0; i < R; i++) for (int j = 0; j < C; j++) fleas[i][j] = 1; }
	public void ringBell() {
		int[][] landing = new int[R][C];
		for (int i = 0; i < R; i++) for (int j = 0; j < C; j++) for (int k = fleas[i][j]; k > 0; k--) hop(i, j, landing);
		fleas = landing;
	}
	private void hop(int i, int j, int[][] l) {
		int step = v.flip() ? 1 : -1;
		int a = i, b = j;
		if (v.flip()) a += step; else b += step;
		if (a < 0 || b < 0 || a >= R || b >= C) hop(i, j, l);
		else l[a][b]++;
	}
	public String toString() {
		int vacant = 0, m = 0;
		for (int[] r : fleas) for (int f : r) { if (f == 0) vacant++; if (f > m) m = f; }
		String s = "Vacant squares....." + vacant + "\n";
		for (int i = 0; i < R; i++) for (int j = 0; j < C; j++)
			if (fleas[i][j] == m) s += "Most fleas........." + m + " on grid[" + i + "][" + j + "]\n";
		return s;
	}
}
