import java.util.*;
public class FleaProject {
    public record Square(int row, int column) {}
    public record MostFleas(int fleas, List<Square> squares) {}
    static final int ROWS = 30;
    static final int COLS = 30;
    public static int[][] createGrid() { int[][] g = new int[ROWS][COLS]; for (int[] row : g) Arrays.fill(row, 1); return g; }
    public static int[][] ringBell(int[][] grid) {
        int[][] moved = new int[ROWS][COLS];
        int[] legal = new int[4];
        for (int r = 0; r < ROWS; r++) for (int c = 0; c < COLS; c++) {
            int n = 0, here = r * COLS + c;
            if (r > 0) legal[n++] = here - COLS;
            if (r < ROWS - 1) legal[n++] = here + COLS;
            if (c > 0) legal[n++] = here - 1;
            if (c < COLS - 1) legal[n++] = here + 1;
            for (int f = 0; f < grid[r][c]; f++) { int to = legal[Validator.getRandomIntWithinRange(0, n - 1)]; moved[to / COLS][to % COLS]++; }
        }
        return moved;
    }
    public static int countUnoccupied(int[][] grid) { int n = 0; for (int[] row : grid) for (int v : row) if (v == 0) n++; return n; }
    public static MostFleas findMostFleas(int[][] grid) {
        int max = 0;
        List<Square> best = new ArrayList<>();
        for (int r = 0; r < grid.length; r++) for (int c = 0; c < grid[r].length; c++) {
            if (grid[r][c] > max) { max = grid[r][c]; best.clear(); }
            if (grid[r][c] == max) best.add(new Square(r, c));
        }
        return new MostFleas(max, best);
    }
    public static void playRound(int rings) {
        int[][] board = createGrid();
        for (int i = 1; i <= rings; i++) board = ringBell(board);
        for (int[] row : board) { for (int v : row) System.out.print(v == 0 ? " ." : " " + v); System.out.println(); }
        System.out.println("Squares with no fleas: " + countUnoccupied(board));
        for (Square q : findMostFleas(board).squares()) System.out.println("The fullest square is in column " + q.column() + " of row " + q.row());
    }
}
