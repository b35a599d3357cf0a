// Tilly Testcase 00000011
import java.util.*;

public class FleaProject {
    static final int SIZE = 30;
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public record Square(int row, int column) {}
    public record MostFleas(int fleas, List<Square> squares) {}

    public static int[][] createGrid() {
        int[][] grid = new int[SIZE][SIZE];
        for (int[] row : grid) Arrays.fill(row, 1);
        return grid;
    }

    public static int[][] ringBell(int[][] grid) {
        int[][] next = new int[SIZE][SIZE];
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                for (int k = 0; k < grid[r][c]; k++) {
                    int nr, nc;
                    do {
                        int[] m = MOVES[Validator.random(4)];
                        nr = r + m[0];
                        nc = c + m[1];
                    } while (nr < 0 || nc < 0 || nr >= SIZE || nc >= SIZE);
                    next[nr][nc]++;
                }
        return next;
    }

    public static int countUnoccupied(int[][] grid) {
        int n = 0;
        for (int[] row : grid) for (int v : row) if (v == 0) n++;
        return n;
    }

    public static MostFleas findMostFleas(int[][] grid) {
        int max = 0;
        for (int[] row : grid) for (int v : row) max = Math.max(max, v);
        List<Square> list = new ArrayList<>();
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] == max) list.add(new Square(r, c));
        return new MostFleas(max, list);
    }

    public static void playRound(int rings) {
        int[][] grid = createGrid();
        for (int i = 0; i < rings; i++) grid = ringBell(grid);
        MostFleas most = findMostFleas(grid);
        System.out.println(countUnoccupied(grid) + " squares are empty.");
        for (Square s : most.squares())
            System.out.println("Square (" + s.row() + ", " + s.column() + ") is the fullest with " + most.fleas() + " fleas");
    }
}
