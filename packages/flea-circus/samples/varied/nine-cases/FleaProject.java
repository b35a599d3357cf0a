public class FleaProject {
	public static final int ROWS = 30;
	public static final int COLS = 30;
	static int[][] board = new int[ROWS][COLS];
	static int[][] temp = new int[ROWS][COLS];

	public static void fill() {
		for (int r = 0; r < ROWS; r++)
			for (int c = 0; c < COLS; c++)
				board[r][c] = 1;
	}

	static void hop(int r, int c, String ways) {
		switch (ways.charAt(Validator.getRandom(ways.length()) - 1)) {
		case 'U': temp[r - 1][c]++; break;
		case 'D': temp[r + 1][c]++; break;
		case 'L': temp[r][c - 1]++; break;
		case 'R': temp[r][c + 1]++; break;
		}
	}

	public static void jump() {
		for (int r = 0; r < ROWS; r++) {
			for (int c = 0; c < COLS; c++) {
				for (int f = 0; f < board[r][c]; f++) {
					if (r == 0 && c == 0) hop(r, c, "DR");
					else if (r == 0 && c == 29) hop(r, c, "DL");
					else if (r == 29 && c == 0) hop(r, c, "UR");
					else if (r == 29 && c == 29) hop(r, c, "UL");
					else if (r == 0) hop(r, c, "DLR");
					else if (r == 29) hop(r, c, "ULR");
					else if (c == 0) hop(r, c, "UDR");
					else if (c == 29) hop(r, c, "UDL");
					else hop(r, c, "UDLR");
				}
			}
		}
		for (int r = 0; r < ROWS; r++) {
			for (int c = 0; c < COLS; c++) {
				board[r][c] = temp[r][c];
				temp[r][c] = 0;
			}
		}
	}

	public static void results() {
		int empty = 0, most = 0, ties = 0;
		for (int r = 0; r < ROWS; r++) {
			for (int c = 0; c < COLS; c++) {
				System.out.print(board[r][c] == 0 ? "_ " : board[r][c] + " ");
				if (board[r][c] == 0) empty++;
				if (board[r][c] > most) most = board[r][c];
			}
			System.out.println();
		}
		for (int[] row : board) for (int v : row) if (v == most) ties++;
		if (ties > 1) System.out.println("Its a " + ties + " way tie for the most flees with " + most + " each!");
		else System.out.println("We have a winner with " + most + " flees!");
		int k = 0;
		for (int r = 0; r < ROWS; r++)
			for (int c = 0; c < COLS; c++)
				if (board[r][c] == most) {
					k++;
					System.out.println(k + ". Row: " + r + "\tColumn: " + c);
				}
		System.out.println("Number of squares with no flees is " + empty + " out of " + ROWS * COLS);
	}
}
