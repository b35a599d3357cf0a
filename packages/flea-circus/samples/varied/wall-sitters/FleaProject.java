public class FleaProject {
    final int UP = 1, DOWN = 2, LEFT = 3, RIGHT = 4;
    int[][] now = new int[30][30];
    public void start(int n) {
        for (int[] r : now) java.util.Arrays.fill(r, 1);
        for (int i = 0; i < n; i++) ring();
        int e = 0, max = 0;
        for (int[] r : now) for (int v : r) { if (v < 1) e++; max = Math.max(max, v); }
        System.out.println("Rings\tEmpty Squares\tMost Fleas");
        System.out.println(n + "\t" + e + "\t\t" + max);
        System.out.println("Location(s):");
        for (int r = 0; r < 30; r++) for (int c = 0; c < 30; c++)
            if (now[r][c] == max) System.out.println("Row " + r + " Col " + c);
    }
    void ring() {
        int[][] next = new int[30][30];
        for (int r = 0; r < 30; r++) for (int c = 0; c < 30; c++) for (int k = 0; k < now[r][c]; k++) {
            int way = Validator.dice(4);
            if (way == UP && r > 0) next[r-1][c]++;
            else if (way == DOWN && r < 29) next[r+1][c]++;
            else if (way == LEFT && c > 0) next[r][c-1]++;
            else if (way == RIGHT && c < 29) next[r][c+1]++;
            else next[r][c]++; // dont lose the flea
        }
        now = next;
    }
}
