import java.util.ArrayList;
import java.util.List;

public class FleaProject {
    static final int SIZE = 30;
    static final int EMPTY = 0;
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};

    record Square(int row, int column) {}
    record MostFleas(int fleas, List<Square> squares) {}

    public static int[][] createGrid() {
        int[][] grid = new int[SIZE][SIZE];
        for (int[] row : grid) java.util.Arrays.fill(row, 1);
        return grid;
    }

    public static int[][] ringBell(int[][] grid) {
        int[][] next = new int[SIZE][SIZE];
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                for (int f = grid[r][c]; f > 0; f--) {
                    int nr, nc;
                    do {
                        int d = Validator.direction();
                        nr = r + DR[d];
                        nc = c + DC[d];
                    } while (nr < 0 || nc < 0 || nr >= SIZE || nc >= SIZE);
                    next[nr][nc] += 1;
                }
        return next;
    }

    public static int countUnoccupied(int[][] grid) {
        int n = 0;
        for (int[] row : grid) for (int x : row) if (x == EMPTY) n++;
        return n;
    }

    public static MostFleas findMostFleas(int[][] grid) {
        int best = 0;
        for (int[] row : grid) for (int x : row) if (x > best) best = x;
        List<Square> list = new ArrayList<>();
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] == best) list.add(new Square(r, c));
        return new MostFleas(best, list);
    }

    public static void playRound(int rings) {
        int[][] grid = createGrid();
        for (int i = 0; i < rings; i++) grid = ringBell(grid);
        MostFleas m = findMostFleas(grid);
        System.out.println("Phew, the fleas are tired! " + countUnoccupied(grid) + " squares are sitting empty after " + rings + " ring(s).");
        if (m.squares().size() > 1) System.out.println("We have a " + m.squares().size() + "-way tie for the most popular square!");
        else System.out.println("We have a clear winner for the most popular square!");
        for (Square s : m.squares())
            System.out.println("  * " + m.fleas() + " fleas squeezed into column " + (s.column() + 1) + " of row " + (s.row() + 1));
    }
}
