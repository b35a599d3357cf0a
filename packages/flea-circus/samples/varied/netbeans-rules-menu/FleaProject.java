package finalprogram;

public class FleaProject {
    final int ROWS = 30;
    final int COLS = 30;
    int[][] before = new int[ROWS][COLS];
    int[][] after = new int[ROWS][COLS];

    public void run(int rings) {
        for (int i = 0; i < ROWS; i++)
            for (int j = 0; j < COLS; j++)
                before[i][j] = 1;

        for (int r = 0; r < rings; r++) {
            for (int i = 0; i < ROWS; i++) {
                for (int j = 0; j < COLS; j++) {
                    while (before[i][j] > 0) {
                        int d = Validator.getRandom(4);
                        if (d == 1 && i != 0) {
                            after[i - 1][j]++;
                            before[i][j]--;
                        } else if (d == 2 && i != ROWS - 1) {
                            after[i + 1][j]++;
                            before[i][j]--;
                        } else if (d == 3 && j != 0) {
                            after[i][j - 1]++;
                            before[i][j]--;
                        } else if (d == 4 && j != COLS - 1) {
                            after[i][j + 1]++;
                            before[i][j]--;
                        }
                    }
                }
            }
            for (int i = 0; i < ROWS; i++) {
                for (int j = 0; j < COLS; j++) {
                    before[i][j] = after[i][j];
                    after[i][j] = 0;
                }
            }
        }

        int zeros = 0, high = 0;
        for (int i = 0; i < ROWS; i++) {
            for (int j = 0; j < COLS; j++) {
                if (before[i][j] == 0) zeros++;
                if (before[i][j] > high) high = before[i][j];
            }
        }
        System.out.println("You rang the bell " + rings + " times and now " + zeros + " of the 900 squares dont have any fleas on them.");
        for (int i = 0; i < ROWS; i++)
            for (int j = 0; j < COLS; j++)
                if (before[i][j] == high)
                    System.out.println("The square in row " + (i + 1) + " and column " + (j + 1) + " has the most fleas with " + high + " of them.");
    }
}
