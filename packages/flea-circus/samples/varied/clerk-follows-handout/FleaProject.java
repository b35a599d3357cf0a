import java.util.*;
public class FleaProject {
    static final int SIDE = 30;
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    public record Square(int row, int column) { }
    public record MostFleas(int fleas, List<Square> squares) { }

    public static int[][] createGrid() {
        int[][] grid = new int[SIDE][SIDE];
        for (int[] row : grid) Arrays.fill(row, 1);
        return grid;
    }
    public static int[][] ringBell(int[][] grid) {
        int[][] after = new int[SIDE][SIDE];
        for (int r = 0; r < SIDE; r++)
            for (int c = 0; c < SIDE; c++)
                for (int waiting = grid[r][c]; waiting > 0;) {
                    int[] m = MOVES[Validator.draw(4)];
                    int a = r + m[0], b = c + m[1];
                    if (a >= 0 && b >= 0 && a < SIDE && b < SIDE) { after[a][b]++; waiting--; }
                }
        return after;
    }
    public static int countUnoccupied(int[][] grid) {
        int n = 0;
        for (int[] row : grid) for (int x : row) if (x == 0) n++;
        return n;
    }
    public static MostFleas findMostFleas(int[][] grid) {
        int best = 0;
        List<Square> list = new ArrayList<>();
        for (int r = 0; r < SIDE; r++)
            for (int c = 0; c < SIDE; c++) {
                if (grid[r][c] > best) { best = grid[r][c]; list.clear(); }
                if (grid[r][c] == best) list.add(new Square(r, c));
            }
        return new MostFleas(best, list);
    }
    public static void playRound(int rings) {
        int[][] grid = createGrid();
        for (int i = 0; i < rings; i++) grid = ringBell(grid);
        MostFleas most = findMostFleas(grid);
        System.out.println("Vacant squares ...... " + countUnoccupied(grid));
        System.out.println("Highest occupancy ... " + most.fleas());
        for (Square s : most.squares()) System.out.println("  Address: row " + s.row() + " / col " + s.column());
    }
}
