package circus;

public class FleaProject {
    private final int SIDE = 30;
    private final int FLEAS = 900;
    private int[] x = new int[FLEAS];
    private int[] y = new int[FLEAS];

    public void simulate(int rings) {
        for (int i = 0; i < FLEAS; i++) {
            x[i] = i % SIDE + 1;
            y[i] = i / SIDE + 1;
        }
        for (int ring = 1; ring <= rings; ring++)
            for (int i = 0; i < FLEAS; i++) {
                if (Validator.coin()) x[i] = hop(x[i]);
                else y[i] = hop(y[i]);
            }
        show();
    }

    private int hop(int from) {
        int step = Validator.coin() ? 1 : -1;
        return from + step < 1 || from + step > SIDE ? from - step : from + step;
    }

    private int fleasOn(int square) {
        int count = 0;
        for (int i = 0; i < FLEAS; i++)
            if ((y[i] - 1) * SIDE + x[i] == square) count++;
        return count;
    }

    private void show() {
        int unoccupied = 0, best = 0;
        String squares = "";
        for (int square = 1; square <= FLEAS; square++) {
            int here = fleasOn(square);
            System.out.print(here + (square % SIDE == 0 ? "\n" : " "));
            if (here == 0) unoccupied++;
            if (here > best) {
                best = here;
                squares = "";
            }
            if (here == best) squares += " " + square;
        }
        System.out.printf("Unoccupied: %d (%.1f%%)%n", unoccupied, unoccupied / 9.0);
        System.out.println("Fullest square(s):" + squares);
    }
}
