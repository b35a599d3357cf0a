// Ned Notreal, final exam program
public class FleaProject {
    private final int GRID = 30, ROW = 0, COL = 1;
    private int[][] flea = new int[GRID * GRID][2];
    private Validator v;

    public FleaProject(Validator v) {
        this.v = v;
        for (int i = 0; i < flea.length; i++) {
            flea[i][ROW] = i / GRID;
            flea[i][COL] = i % GRID;
        }
    }

    public void jumpAll(int rings) {
        System.out.println("Jumping...");
        for (int i = 0; i < rings; i++) {
            for (int[] f : flea) {
                boolean moved = false;
                while (!moved) {
                    char d = v.compass();
                    if (d == 'N' && f[ROW] != 0) { f[ROW]--; moved = true; }
                    if (d == 'S' && f[ROW] != GRID - 1) { f[ROW]++; moved = true; }
                    if (d == 'W' && f[COL] != 0) { f[COL]--; moved = true; }
                    if (d == 'E' && f[COL] != GRID - 1) { f[COL]++; moved = true; }
                }
            }
        }
    }

    public void printAnswer() {
        int[][] tally = new int[GRID][GRID];
        for (int[] f : flea) tally[f[ROW]][f[COL]]++;
        int open = 0, top = 0;
        for (int[] line : tally) {
            for (int t : line) {
                if (t == 0) open++;
                if (t > top) top = t;
            }
        }
        System.out.println("Total fleas: " + flea.length + "   Empty cells: " + open);
        System.out.print("Location(s) with most fleas (row,col):");
        for (int r = 0; r < GRID; r++)
            for (int c = 0; c < GRID; c++)
                if (tally[r][c] == top) System.out.print(" " + r + "," + c + ";");
        System.out.println("\nFleas there: " + top);
    }
}
