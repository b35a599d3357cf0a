public class FleaProject
{
    private final int ROWS = 30;
    private final int COLS = 30;
    private int[][] before = new int[ROWS][COLS];
    private int[][] after;

    public FleaProject()
    {
        for (int r = 0; r < ROWS; r++)
            for (int c = 0; c < COLS; c++)
                before[r][c] = 1;
    }

    public void simulate(int rings)
    {
        for (int bell = 1; bell <= rings; bell++)
        {
            after = new int[ROWS][COLS];
            for (int r = 0; r < ROWS; r++)
                for (int c = 0; c < COLS; c++)
                    for (int f = 0; f < before[r][c]; f++)
                        jump(r, c);
            before = after;
        }
    }

    // keeps trying untill the flea lands on the grid
    private void jump(int r, int c)
    {
        boolean landed = false;
        while (!landed)
        {
            int way = Validator.getRandom(4);
            landed = true;
            if (way == 1 && r > 0)
                after[r - 1][c]++;
            else if (way == 2 && r < ROWS - 1)
                after[r + 1][c]++;
            else if (way == 3 && c > 0)
                after[r][c - 1]++;
            else if (way == 4 && c < COLS - 1)
                after[r][c + 1]++;
            else
                landed = false;
        }
    }

    public String getResults()
    {
        int empty = 0;
        int high = 0;
        String where = "";
        for (int r = 0; r < ROWS; r++)
        {
            for (int c = 0; c < COLS; c++)
            {
                if (before[r][c] == 0)
                    empty++;
                if (before[r][c] > high)
                {
                    high = before[r][c];
                    where = "";
                }
                if (before[r][c] == high)
                    where += "                    [" + r + "][" + c + "]\n";
            }
        }
        String message = "\nUnoccupied squares: " + empty + "\n"
                       + "Highest flea count: " + high + "\n"
                       + "Location(s):\n" + where;
        return message;
    }
}
