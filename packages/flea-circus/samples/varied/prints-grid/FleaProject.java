package finalproject;

public class FleaProject {
  static final int ROWS = 30, COLS = 30;
  static void simulate(int n) {
    int[][] board = new int[ROWS][COLS];
    for (int i = 0; i < ROWS; i++) for (int j = 0; j < COLS; j++) board[i][j] = 1;
    while (n-- > 0) {
      int[][] temp = new int[ROWS][COLS];
      for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < COLS; j++) {
          while (board[i][j] > 0) {
            int d = Validator.direction();
            if (d == 0 && i > 0) temp[i-1][j]++;
            else if (d == 1 && j < COLS-1) temp[i][j+1]++;
            else if (d == 2 && i < ROWS-1) temp[i+1][j]++;
            else if (d == 3 && j > 0) temp[i][j-1]++;
            else continue; //hit a wall
            board[i][j]--;
          }
        }
      }
      board = temp;
    }
    int zeros = 0, most = 0;
    String where = "";
    for (int i = 0; i < ROWS; i++) {
      for (int j = 0; j < COLS; j++) {
        System.out.print(board[i][j] + " ");
        if (board[i][j] == 0) zeros++;
        if (board[i][j] > most) { most = board[i][j]; where = ""; }
        if (board[i][j] == most) where += "[" + i + "][" + j + "] ";
      }
      System.out.println();
    }
    System.out.println("there are " + zeros + " unocupied squares");
    System.out.println("most fleas = " + most + " in " + where);
  }
}
