import java.util.Arrays;

/** The simulation. */
public class FleaProject {

    private static final int N = 30;
    private static final int[] ROW_STEP = {-1, 1, 0, 0};
    private static final int[] COL_STEP = {0, 0, -1, 1};
    private static int[][] grid = new int[N][N];

    public static void run(int rings) {
        for (int[] row : grid) {
            Arrays.fill(row, 1);
        }
        int counter = 0;
        while (counter < rings) {
            ringOnce();
            ++counter;
        }
        report(rings);
    }

    private static void ringOnce() {
        int[][] next = new int[N][N];
        int[] legal = new int[4];
        for (int row = 0; row < N; row++) {
            for (int column = 0; column < N; column++) {
                int howMany = 0;
                for (int d = 0; d < 4; d++) {
                    int r = row + ROW_STEP[d];
                    int c = column + COL_STEP[d];
                    if (r >= 0 && r < N && c >= 0 && c < N) {
                        legal[howMany++] = d;
                    }
                }
                for (int flea = grid[row][column]; flea > 0; flea--) {
                    int d = legal[Validator.getRandomInt(0, howMany - 1)];
                    ++next[row + ROW_STEP[d]][column + COL_STEP[d]];
                }
            }
        }
        grid = next;
    }

    private static void report(int rings) {
        int vacant = 0;
        int maximum = 0;
        for (int[] row : grid) {
            for (int count : row) {
                if (count == 0) {
                    ++vacant;
                }
                maximum = Math.max(maximum, count);
            }
        }
        System.out.printf("%n%-26s%,8d%n", "Bell rings", rings);
        System.out.printf("%-26s%8d%n", "Occupied squares", N * N - vacant);
        System.out.printf("%-26s%8d  (%.1f%%)%n", "Unoccupied squares", vacant, 100.0 * vacant / (N * N));
        System.out.printf("%nMost populated square(s)%n%5s%8s%7s%n", "Row", "Column", "Fleas");
        for (int row = 0; row < N; row++) {
            for (int column = 0; column < N; column++) {
                if (grid[row][column] == maximum) {
                    System.out.printf("%5d%8d%7d%n", row + 1, column + 1, maximum);
                }
            }
        }
    }
}
