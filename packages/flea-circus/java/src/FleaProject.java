import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The simulation. A grid holds the number of fleas on each square, as grid[row][column]. */
public class FleaProject {
    /** A place on the grid, counted from 0 at the top left. */
    public record Square(int row, int column) {}

    /** The highest number of fleas on one square, and every square that holds that many. */
    public record MostFleas(int fleas, List<Square> squares) {}

    private static final int SIZE = 30;

    // Up, down, left and right, as changes to the row and to the column.
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int[] COLUMN_STEPS = {0, 0, -1, 1};

    /** Returns a new grid with one flea on each square. */
    public static int[][] createGrid() {
        int[][] grid = new int[SIZE][SIZE];
        for (int[] row : grid) {
            Arrays.fill(row, 1);
        }
        return grid;
    }

    /** Rings the bell once, and returns the grid after every flea has jumped. */
    public static int[][] ringBell(int[][] grid) {
        // Fleas land on a second grid. On the same one, a flea that landed ahead of these loops
        // would be found again, and jump twice.
        int[][] next = new int[SIZE][SIZE];
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                for (int flea = 0; flea < grid[row][column]; flea++) {
                    Square landing = jumpFrom(row, column);
                    next[landing.row()][landing.column()]++;
                }
            }
        }
        return next;
    }

    /** Picks where one flea lands. Drawing again at a wall keeps the legal moves equally likely. */
    private static Square jumpFrom(int row, int column) {
        Square landing;
        do {
            int direction = Validator.getRandomIntWithinRange(0, ROW_STEPS.length - 1);
            landing = new Square(row + ROW_STEPS[direction], column + COLUMN_STEPS[direction]);
        } while (!isOnGrid(landing));
        return landing;
    }

    /** Tells whether a square is inside the walls. */
    private static boolean isOnGrid(Square square) {
        return square.row() >= 0 && square.row() < SIZE
                && square.column() >= 0 && square.column() < SIZE;
    }

    /** Counts the squares that have no flea. */
    public static int countUnoccupied(int[][] grid) {
        int unoccupied = 0;
        for (int[] row : grid) {
            for (int fleas : row) {
                if (fleas == 0) {
                    unoccupied++;
                }
            }
        }
        return unoccupied;
    }

    /** Finds the highest number of fleas on one square, and every square that has it. */
    public static MostFleas findMostFleas(int[][] grid) {
        int most = 0;
        List<Square> squares = new ArrayList<>();
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (grid[row][column] > most) {
                    // The squares found so far have just been beaten.
                    most = grid[row][column];
                    squares.clear();
                }
                if (grid[row][column] == most) {
                    squares.add(new Square(row, column));
                }
            }
        }
        return new MostFleas(most, squares);
    }

    /** Rings the bell over a fresh grid as often as asked, then prints the results. */
    public static void playRound(int rings) {
        int[][] grid = createGrid();
        for (int ring = 0; ring < rings; ring++) {
            grid = ringBell(grid);
        }
        printResults(grid, rings);
    }

    /** Prints the results. People count rows and columns from 1, so this does too. */
    private static void printResults(int[][] grid, int rings) {
        MostFleas most = findMostFleas(grid);
        System.out.println();
        System.out.println("After " + rings + (rings == 1 ? " ring:" : " rings:"));
        System.out.println("Unoccupied squares: " + countUnoccupied(grid));
        System.out.println("Most fleas on one square: " + most.fleas());
        for (Square square : most.squares()) {
            System.out.println("  row " + (square.row() + 1) + ", column " + (square.column() + 1));
        }
        System.out.println();
    }
}
