import java.util.*;
public class FleaProject {
    public record Square(int row, int column) {}
    public record MostFleas(int fleas, List<Square> squares) {}
    static final int N = 30;
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    public static int[][] createGrid() { int[][] g = new int[N][N]; for (int[] row : g) Arrays.fill(row, 1); return g; }
    public static int[][] ringBell(int[][] grid) {
        int[][] next = new int[N][N];
        for (int r = 0; r < N; r++) for (int c = 0; c < N; c++) for (int f = 0; f < grid[r][c]; f++) {
            int a, b;
            do { int d = Validator.getRandomIntWithinRange(0, 3); a = r + DR[d]; b = c + DC[d]; } while (a < 0 || b < 0 || a >= N || b >= N);
            next[a][b]++;
        }
        return next;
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
        int[][] g = createGrid();
        for (int i = 0; i < rings; i++) g = ringBell(g);
        int e = countUnoccupied(g);
        System.out.printf("%d of 900 squares (%.1f%%) are vacant, and %d have fleas.%n", e, e / 9.0, 900 - e);
        MostFleas m = findMostFleas(g);
        System.out.println("Biggest party: " + m.fleas() + " fleas");
        for (Square s : m.squares()) System.out.print("[" + s.row() + "][" + s.column() + "] ");
        System.out.println();
    }
}
