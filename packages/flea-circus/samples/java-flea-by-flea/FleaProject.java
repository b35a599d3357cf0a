import java.util.Arrays;

public class FleaProject {
    static final int FIRST = 1, LAST = 30;
    static int[][] landed = new int[LAST + 2][LAST + 2];

    static String play(int rings) {
        for (int r = FIRST; r <= LAST; r++)
            for (int c = FIRST; c <= LAST; c++) {
                int[] at = {r, c};
                for (int i = 0; i < rings; i++) jump(at);
                landed[at[0]][at[1]]++;
            }
        String results = describe();
        for (int[] row : landed) Arrays.fill(row, 0);
        return results;
    }

    static void jump(int[] at) {
        int r, c;
        do {
            r = at[0] + Validator.offset();
            c = at[1] + Validator.offset();
        } while (Math.abs(r - at[0]) + Math.abs(c - at[1]) != 1 || r < FIRST || r > LAST || c < FIRST || c > LAST);
        at[0] = r;
        at[1] = c;
    }

    static String describe() {
        int most = 0, count = 0;
        String empties = "", table = "Row Col Fleas\n";
        for (int r = FIRST; r <= LAST; r++)
            for (int c = FIRST; c <= LAST; c++) most = Math.max(most, landed[r][c]);
        for (int r = FIRST; r <= LAST; r++)
            for (int c = FIRST; c <= LAST; c++) {
                if (landed[r][c] == most) table += String.format("%3d %3d %5d%n", r, c, most);
                if (landed[r][c] == 0) empties += r + " " + c + (++count % 12 == 0 ? "\n" : " | ");
            }
        return empties + "\nThat is " + count + " unoccupied squares.\n" + table;
    }
}
