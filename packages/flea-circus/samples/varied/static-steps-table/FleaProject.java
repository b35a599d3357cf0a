// Tobias Madeup | 50000102
import java.util.ArrayList;
import java.util.List;

public class FleaProject
{
    static final int ROWS = 30;
    static final int COLS = 30;

    record Square(int row, int column) { }
    record MostFleas(int fleas, List<Square> squares) { }

    // One flea everywhere
    public static int[][] createGrid()
    {
        int[][] grid = new int[ROWS][COLS];
        for (int r = 0; r < ROWS; r++)
            for (int c = 0; c < COLS; c++)
                grid[r][c] = 1;
        return grid;
    }

    // Lists the legal neighbours of each square, then each flea picks one
    public static int[][] ringBell(int[][] grid)
    {
        int[][] after = new int[ROWS][COLS];
        int[] toRow = new int[4];
        int[] toCol = new int[4];
        for (int r = 0; r < ROWS; r++)
        {
            for (int c = 0; c < COLS; c++)
            {
                int n = 0;
                if (r > 0)        { toRow[n] = r - 1; toCol[n++] = c; }
                if (r < ROWS - 1) { toRow[n] = r + 1; toCol[n++] = c; }
                if (c > 0)        { toRow[n] = r; toCol[n++] = c - 1; }
                if (c < COLS - 1) { toRow[n] = r; toCol[n++] = c + 1; }
                for (int left = grid[r][c]; left > 0; left--)
                {
                    int pick = Validator.between(0, n - 1);
                    after[toRow[pick]][toCol[pick]]++;
                }
            }
        }
        return after;
    }

    // Squares holding zero
    public static int countUnoccupied(int[][] grid)
    {
        int count = 0;
        for (int[] row : grid)
            for (int fleas : row)
                if (fleas == 0) count++;
        return count;
    }

    // First pass finds the maximum, second collects the ties
    public static MostFleas findMostFleas(int[][] grid)
    {
        int max = 0;
        for (int[] row : grid)
            for (int fleas : row)
                max = Math.max(max, fleas);
        List<Square> squares = new ArrayList<>();
        for (int r = 0; r < ROWS; r++)
            for (int c = 0; c < COLS; c++)
                if (grid[r][c] == max) squares.add(new Square(r, c));
        return new MostFleas(max, squares);
    }

    // Whole round, with a results table
    public static void playRound(int rings)
    {
        int[][] grid = createGrid();
        for (int i = 0; i < rings; i++)
            grid = ringBell(grid);
        int empty = countUnoccupied(grid);
        MostFleas most = findMostFleas(grid);
        System.out.println("\nOccupied: " + (ROWS * COLS - empty) + "\tUnoccupied: " + empty);
        System.out.println("\nMost populated square(s)");
        System.out.printf("%5s %8s %7s%n", "Row", "Column", "Fleas");
        System.out.println("----------------------");
        for (Square s : most.squares())
            System.out.printf("%5d %8d %7d%n", s.row(), s.column(), most.fleas());
        System.out.println();
    }
}
