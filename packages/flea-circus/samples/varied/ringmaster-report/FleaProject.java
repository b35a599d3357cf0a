import java.util.ArrayList;
import java.util.List;

/** One show. A new object always has one flea per square. */
public class FleaProject {
    private static final int SIDE = 30;
    private static final int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private int[][] floor = new int[SIDE][SIDE];

    public FleaProject() {
        for (int[] row : floor) {
            java.util.Arrays.fill(row, 1);
        }
    }

    /** Rings the bell the given number of times. */
    public void perform(int rings) {
        for (int i = 0; i < rings; i++) {
            int[][] landed = new int[SIDE][SIDE];
            for (int r = 0; r < SIDE; r++) {
                for (int c = 0; c < SIDE; c++) {
                    for (int f = 0; f < floor[r][c]; f++) {
                        int[] move;
                        do {
                            move = MOVES[Validator.randomIndex(MOVES.length)];
                        } while (!inside(r + move[0], c + move[1]));
                        landed[r + move[0]][c + move[1]]++;
                    }
                }
            }
            floor = landed;
        }
    }

    private static boolean inside(int r, int c) {
        return r >= 0 && r < SIDE && c >= 0 && c < SIDE;
    }

    /** Describes the floor as it is now. */
    public String report() {
        int empty = 0;
        int best = 0;
        List<String> leaders = new ArrayList<>();
        for (int r = 0; r < SIDE; r++) {
            for (int c = 0; c < SIDE; c++) {
                int here = floor[r][c];
                if (here == 0) {
                    empty++;
                    continue;
                }
                if (here > best) {
                    best = here;
                    leaders.clear();
                }
                if (here == best) {
                    leaders.add("(" + (r + 1) + ", " + (c + 1) + ")");
                }
            }
        }
        return String.format("Empty squares ....... %d of %d (%.1f%%)%nLargest crowd ....... %d fleas%nFound at (row, col) . %s%n",
                empty, SIDE * SIDE, 100.0 * empty / (SIDE * SIDE), best, String.join(", ", leaders));
    }
}
