public class FleaProject {
  final int SIZE = 30;
  final int LAST = 29;
  int board[][] = new int[SIZE][SIZE];
  int temp[][] = new int[SIZE][SIZE];
  int rings, zeros, most;

  public void setRings(int r) { rings = r; }
  public int getRings() { return rings; }

  public void setUp() {
    zeros = 0;
    most = 0;
    for (int i = 0; i < SIZE; i++)
      for (int j = 0; j < SIZE; j++)
        board[i][j] = 1;
  }

  public void go() {
    for (int t = 0; t < rings; t++) {
      for (int i = 0; i < SIZE; i++) {
        for (int j = 0; j < SIZE; j++) {
          while (board[i][j] > 0) {
            board[i][j]--;
            if ((i == 0 || i == LAST) && (j == 0 || j == LAST)) { //corners
              if (Validator.random(2) == 1) temp[inward(i)][j]++;
              else temp[i][inward(j)]++;
            }
            else if (i == 0 || i == LAST) { //top and bottom
              int n = Validator.random(3);
              if (n == 1) temp[i][j-1]++;
              if (n == 2) temp[i][j+1]++;
              if (n == 3) temp[inward(i)][j]++;
            }
            else if (j == 0 || j == LAST) { //sides
              int n = Validator.random(3);
              if (n == 1) temp[i-1][j]++;
              if (n == 2) temp[i+1][j]++;
              if (n == 3) temp[i][inward(j)]++;
            }
            else { //middle
              int n = Validator.random(4);
              if (n == 1) temp[i-1][j]++;
              if (n == 2) temp[i+1][j]++;
              if (n == 3) temp[i][j-1]++;
              if (n == 4) temp[i][j+1]++;
            }
          }
        }
      }
      //copy back
      for (int i = 0; i < SIZE; i++) {
        for (int j = 0; j < SIZE; j++) {
          board[i][j] = temp[i][j];
          temp[i][j] = 0;
        }
      }
    }
  }

  static int inward(int edge) {
    if (edge == 0) return 1;
    return edge - 1;
  }

  public void printGrid() {
    for (int i = 0; i < SIZE; i++) {
      for (int j = 0; j < SIZE; j++) System.out.print(board[i][j] + " ");
      System.out.println();
    }
  }

  public void printAnswers() {
    for (int i = 0; i < SIZE; i++) {
      for (int j = 0; j < SIZE; j++) {
        if (board[i][j] == 0) zeros++;
        if (board[i][j] > most) most = board[i][j];
      }
    }
    System.out.println("after " + getRings() + " rings there is " + zeros + " empty squares");
    for (int i = 0; i < SIZE; i++)
      for (int j = 0; j < SIZE; j++)
        if (board[i][j] == most)
          System.out.println("square (" + i + "," + j + ") has the most fleas with " + most);
  }
}
