package edu.example.cis150;

import java.util.ArrayList;
import java.util.Arrays;

public class FleaProject {
	private static final int N = 30;
	private static final int START = 1;
	private int[][] board = new int[N][N];

	public void reset() {
		for (int[] row : board)
			Arrays.fill(row, START);
	}

	public void jump() {
		int[][] temp = new int[N][N];
		for (int r = 0; r < N; r++) {
			for (int c = 0; c < N; c++) {
				String ways = "";
				if (r > 0) ways += "U";
				if (r < N - 1) ways += "D";
				if (c > 0) ways += "L";
				if (c < N - 1) ways += "R";
				for (int k = 0; k < board[r][c]; k++) {
					char w = ways.charAt(Validator.random(0, ways.length() - 1));
					if (w == 'U') temp[r - 1][c]++;
					if (w == 'D') temp[r + 1][c]++;
					if (w == 'L') temp[r][c - 1]++;
					if (w == 'R') temp[r][c + 1]++;
				}
			}
		}
		board = temp;
	}

	public void report() {
		int max = 0, open = 0;
		ArrayList<String> spots = new ArrayList<String>();
		for (int r = 0; r < N; r++) {
			for (int c = 0; c < N; c++) {
				if (board[r][c] < 1) open++;
				if (board[r][c] > max) {
					max = board[r][c];
					spots.clear();
				}
				if (board[r][c] == max) spots.add("(" + (r + 1) + "," + (c + 1) + ")");
			}
		}
		System.out.println("Occupied cells:\t\t" + (N * N - open));
		System.out.println("Unoccupied cells:\t" + open);
		System.out.println(spots.size() + " cell(s) had the highest flea count of " + max + ": " + spots);
	}
}
