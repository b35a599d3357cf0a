import java.util.*;
public class FleaProject {
    public record Square(int row, int column) {}
    public record MostFleas(int fleas, List<Square> squares) {}
    static final int SIDE = 30;
    public static int[][] createGrid() { int[][] g = new int[SIDE][SIDE]; for (int i = 0; i < 900; i++) g[i / SIDE][i % SIDE] = 1; return g; }
    public static int[][] ringBell(int[][] grid) {
        int[][] after = new int[SIDE][SIDE];
        for (int r = 0; r < SIDE; r++) for (int c = 0; c < SIDE; c++) for (int k = grid[r][c]; k > 0; k--) {
            switch (Validator.getRandomIntWithinRange(1, 4)) {
                case 1: after[r == 0 ? 1 : r - 1][c]++; break;
                case 2: after[r == 29 ? 28 : r + 1][c]++; break;
                case 3: after[r][c == 0 ? 1 : c - 1]++; break;
                default: after[r][c == 29 ? 28 : c + 1]++;
            }
        }
        return after;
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
        int[][] grid = createGrid();
        long t = System.currentTimeMillis();
        while (rings-- > 0) grid = ringBell(grid);
        System.out.println("Simulated in " + (System.currentTimeMillis() - t) + " ms\nMost crowded:\n  Row  Col  Fleas");
        MostFleas m = findMostFleas(grid);
        for (Square s : m.squares()) System.out.printf("%5d%5d%7d%n", s.row() + 1, s.column() + 1, m.fleas());
        System.out.println("Unocupied sqaures = " + countUnoccupied(grid));
    }
}
