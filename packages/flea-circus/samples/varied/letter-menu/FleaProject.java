/** @author Pat Placeholder */
import java.util.Arrays;

public class FleaProject {
    private static final int WIDTH = 30;
    private static final int CELLS = WIDTH * WIDTH;
    private int[] cells = new int[CELLS];

    /** One flea per cell. */
    public void reset() {
        Arrays.fill(cells, 1);
    }

    /** Each flea picks one of its legal neighbours. */
    public void ring() {
        int[] after = new int[CELLS];
        int[] options = new int[4];
        for (int p = 0; p < CELLS; p++) {
            int n = 0;
            if (p >= WIDTH) options[n++] = p - WIDTH;
            if (p < CELLS - WIDTH) options[n++] = p + WIDTH;
            if (p % WIDTH != 0) options[n++] = p - 1;
            if (p % WIDTH != WIDTH - 1) options[n++] = p + 1;
            for (int f = 0; f < cells[p]; f++) {
                after[options[Validator.randomIndex(n)]]++;
            }
        }
        cells = after;
    }

    /** Prints the results. */
    public void report() {
        int max = Arrays.stream(cells).max().getAsInt();
        long vacant = Arrays.stream(cells).filter(v -> v == 0).count();
        System.out.println("Occupied squares ..... " + (CELLS - vacant));
        System.out.println("Unoccupied squares ... " + vacant);
        System.out.println("Most crowded:\n  Row  Column  Fleas");
        for (int p = 0; p < CELLS; p++) {
            if (cells[p] == max) System.out.printf("%5d%8d%7d%n", p / WIDTH + 1, p % WIDTH + 1, max);
        }
    }
}
