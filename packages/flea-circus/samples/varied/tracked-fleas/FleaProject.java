public class FleaProject
{
    private static final int SIZE = 30;
    private static final int FLEAS = 900;
    int[] x = new int[FLEAS];
    int[] y = new int[FLEAS];

    public FleaProject()
    {
        for (int i = 0; i < FLEAS; i++) { x[i] = i % SIZE; y[i] = i / SIZE; }
    }
    public void jump()
    {
        for (int i = 0; i < FLEAS; i++)
        {
            switch (Validator.random(4))
            {
                case 0: x[i]++; break;
                case 1: x[i]--; break;
                case 2: y[i]++; break;
                default: y[i]--;
            }
            // hit the wall so go the other way
            if (x[i] == -1) x[i] = 1;
            if (y[i] == -1) y[i] = 1;
            if (x[i] == SIZE) x[i] = SIZE - 2;
            if (y[i] == SIZE) y[i] = SIZE - 2;
        }
    }
    public void results()
    {
        int[][] board = new int[SIZE][SIZE];
        int high = 0, open = 0;
        for (int i = 0; i < FLEAS; i++) high = Math.max(high, ++board[y[i]][x[i]]);
        String where = "";
        for (int r = 0; r < SIZE; r++)
        {
            for (int c = 0; c < SIZE; c++)
            {
                System.out.print(board[r][c] + " ");
                if (board[r][c] == 0) open++;
                if (board[r][c] == high) where += "\n\tX: " + (c + 1) + "  Y: " + (r + 1);
            }
            System.out.println();
        }
        System.out.println("Occupied Squares:   " + (FLEAS - open));
        System.out.printf("Unoccupied Squares: %d (%.1f%%)\n", open, open / 9.0);
        System.out.println("Highest flea count is " + high + ", found at" + where);
    }
}
