import java.util.Arrays;

public class FleaProject {
    private static final int SIDE = 30;
    private static final int[][] HOPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void perform(int rings, int show) {
        int[][] stage = new int[SIDE][SIDE];
        for (int[] row : stage) Arrays.fill(row, 1);
        for (int i = 0; i < rings; i++) stage = toll(stage);
        review(stage, rings, show);
    }

    // only legal hops go in the hat, so no roll is ever wasted
    private static int[][] toll(int[][] stage) {
        int[][] next = new int[SIDE][SIDE];
        int[][] hat = new int[HOPS.length][];
        for (int r = 0; r < SIDE; r++) {
            for (int c = 0; c < SIDE; c++) {
                int n = 0;
                for (int[] h : HOPS) {
                    if (inside(r + h[0]) && inside(c + h[1])) hat[n++] = h;
                }
                for (int f = 0; f < stage[r][c]; f++) {
                    int[] h = hat[Validator.roll(n)];
                    next[r + h[0]][c + h[1]]++;
                }
            }
        }
        return next;
    }

    private static boolean inside(int v) {
        return v >= 0 && v < SIDE;
    }

    private static void review(int[][] stage, int rings, int show) {
        int peak = Arrays.stream(stage).flatMapToInt(Arrays::stream).max().getAsInt();
        int[] tally = new int[peak + 1];
        for (int[] row : stage) for (int v : row) tally[v]++;
        int all = SIDE * SIDE;
        System.out.printf("%n======== SHOW #%d REPORT ========%n", show);
        System.out.printf("Bell rings ............ %,d%n", rings);
        System.out.printf("Total hops ............ %,d%n", (long) rings * all);
        System.out.printf("Unoccupied squares .... %d (%.1f%%)%n", tally[0], 100.0 * tally[0] / all);
        System.out.printf("Occupied squares ...... %d%n", all - tally[0]);
        System.out.printf("Avg per occupied ...... %.2f%n", (double) all / (all - tally[0]));
        System.out.printf("Biggest flea party .... %d fleas%s%n", peak, tally[peak] > 1 ? " (a " + tally[peak] + "-way tie!)" : "");
        for (int r = 0; r < SIDE; r++) {
            for (int c = 0; c < SIDE; c++) {
                if (stage[r][c] == peak) System.out.printf("    * Row %02d / Col %02d%n", r + 1, c + 1);
            }
        }
    }
}
