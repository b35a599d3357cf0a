public class FleaProject {
    static final int SIZE = 30;
    static int[][] grid = new int[SIZE][SIZE];
    static int[][] temp = new int[SIZE][SIZE];
    static int max;

    static void setUp() {
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                grid[r][c] = 1;
    }

    static void run(int rings) {
        setUp();
        for (int i = 0; i < rings; i++) {
            ring();
        }
        report();
    }

    static void ring() {
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                for (int f = 0; f < grid[r][c]; f++)
                    jump(r, c);
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++) {
                grid[r][c] = temp[r][c];
                temp[r][c] = 0;
            }
    }

    static void jump(int r, int c) {
        int d = Validator.getRandom(4);
        if (d == 1 && r > 0) temp[r - 1][c]++;
        else if (d == 2 && r < SIZE - 1) temp[r + 1][c]++;
        else if (d == 3 && c > 0) temp[r][c - 1]++;
        else if (d == 4 && c < SIZE - 1) temp[r][c + 1]++;
        else jump(r, c); // blocked
    }

    static void report() {
        int empty = 0;
        max = 0;
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++) {
                if (grid[r][c] == 0) empty++;
                if (grid[r][c] > max) max = grid[r][c];
            }
        String where = "";
        int ties = 0;
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++)
                if (grid[r][c] == max) {
                    where += (ties++ == 0 ? "" : ", ") + "(" + r + ", " + c + ")";
                }
        System.out.println("There are " + empty + " empty sqaures out of 900.");
        System.out.println("The most is " + max + " fleas, at " + where);
    }
}
