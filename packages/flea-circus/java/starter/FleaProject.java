import java.util.List;

/** The simulation. A grid holds the number of fleas on each square, as grid[row][column]. */
public class FleaProject {
    /** A place on the grid. Make one with new Square(3, 16), and read it with row() and column(). */
    public record Square(int row, int column) {}

    /** The highest number of fleas on one square, and every square that holds that many. */
    public record MostFleas(int fleas, List<Square> squares) {}

    /** Returns a new grid with one flea on each square. */
    public static int[][] createGrid() {
        // TODO: make 30 rows of 30 squares.
        throw new UnsupportedOperationException("createGrid is not written yet");
    }

    /** Rings the bell once, and returns the grid after every flea has jumped. */
    public static int[][] ringBell(int[][] grid) {
        // TODO: move each flea one square, with a random number of its own from Validator.
        throw new UnsupportedOperationException("ringBell is not written yet");
    }

    /** Counts the squares that have no flea. */
    public static int countUnoccupied(int[][] grid) {
        // TODO: look at every square.
        throw new UnsupportedOperationException("countUnoccupied is not written yet");
    }

    /** Finds the highest number of fleas on one square, and every square that has it. */
    public static MostFleas findMostFleas(int[][] grid) {
        // TODO: collect the squares in an ArrayList, and return new MostFleas(fleas, squares).
        throw new UnsupportedOperationException("findMostFleas is not written yet");
    }

    /** Rings the bell over a fresh grid as often as asked, then prints the results. */
    public static void playRound(int rings) {
        // TODO: build this out of the four methods above.
        throw new UnsupportedOperationException("playRound is not written yet");
    }
}
