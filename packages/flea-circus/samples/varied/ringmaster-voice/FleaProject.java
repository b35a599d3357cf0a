package circus;

public class FleaProject {
	public static final int SIDE = 30;
	public static final int FLEAS = SIDE * SIDE;

	// where every flea is standing
	private int[] fleaRow = new int[FLEAS];
	private int[] fleaCol = new int[FLEAS];

	public void lineUp() {
		for (int i = 0; i < FLEAS; i++) {
			fleaRow[i] = i / SIDE;
			fleaCol[i] = i % SIDE;
		}
	}

	public void ding() {
		for (int i = 0; i < FLEAS; i++) {
			switch (Validator.roll(4)) {
			case 0:
				fleaRow[i] = hop(fleaRow[i], -1);
				break;
			case 1:
				fleaCol[i] = hop(fleaCol[i], 1);
				break;
			case 2:
				fleaRow[i] = hop(fleaRow[i], 1);
				break;
			case 3:
				fleaCol[i] = hop(fleaCol[i], -1);
				break;
			}
		}
	}

	// bounces off the tent wall
	private static int hop(int spot, int step) {
		if (spot + step < 0 || spot + step >= SIDE) {
			return spot - step;
		}
		return spot + step;
	}

	public void announce() {
		int[][] tally = new int[SIDE][SIDE];
		int best = 0;
		int taken = 0;
		for (int i = 0; i < FLEAS; i++) {
			if (tally[fleaRow[i]][fleaCol[i]] == 0) {
				taken++;
			}
			tally[fleaRow[i]][fleaCol[i]]++;
			best = Math.max(best, tally[fleaRow[i]][fleaCol[i]]);
		}
		System.out.println("Behold! " + (FLEAS - taken) + " squares are left with nobody home.");
		System.out.println("The biggest pile-up has " + best + " fleas, and you can see it at...");
		for (int r = 0; r < SIDE; r++) {
			for (int c = 0; c < SIDE; c++) {
				if (tally[r][c] == best) {
					System.out.println("   --> Row " + (r + 1) + ", Col " + (c + 1));
				}
			}
		}
	}
}
