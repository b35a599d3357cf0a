/*********************************
 * Author : Wen Imaginary
 * Student ID : 41230005
 * Program : Pop3.java
 *********************************/
import java.util.*;

public class Pop3
{
    static final int ROWS = 4, COLS = 5;
    static int[][] grid = new int[ROWS][COLS];
    static boolean[][] hit = new boolean[ROWS][COLS];
    static int winnings = 0, horses = 0;
    static Random gen = new Random();
    static Scanner kb = new Scanner(System.in);

    // Starts everything
    public static void main(String[] args)
    {
        System.out.println("P E R U N A   P O P");
        inflateBalloons();
        while (true)
        {
            displayBaloons();
            pop(selectBalloon());
            if (horses > 4)
            {
                System.out.println("Too many Perunas!! Game Over. Prize money: $" + winnings);
                System.exit(0);
            }
        }
    }//end main

    // Puts 10 money in the grid, whats left is peruna
    static void inflateBalloons()
    {
        for (int[] row : grid) Arrays.fill(row, 1);
        for (int i = 0; i < 10; i++)
        {
            int r = gen.nextInt(ROWS), c = gen.nextInt(COLS);
            if (grid[r][c] != 1) i--;
            else grid[r][c] = getBalloonValue();
        }
        grid[gen.nextInt(ROWS)][gen.nextInt(COLS)] = -1;
    }//end inflate

    // Shows the grid and score
    static void displayBaloons()
    {
        System.out.println("WINNINGS $" + winnings + "  |  PERUNAS " + horses);
        System.out.println("-------------------------");
        for (int r = 0; r < ROWS; r++)
        {
            for (int c = 0; c < COLS; c++)
            {
                String t = "$";
                if (grid[r][c] == 1) t = "P";
                if (grid[r][c] == -1) t = "@";
                if (!hit[r][c]) t = String.valueOf(r * COLS + c + 1);
                System.out.print("{" + t + "} ");
            }
            System.out.println();
        }
    }//end display

    // Reads the balloon
    static int selectBalloon()
    {
        int n;
        do {
        System.out.print("Enter # 1-20 ==> ");
        n = kb.nextInt();
        } while (n < 1 || n > 20 || hit[(n - 1) / COLS][(n - 1) % COLS]);
        return n;
    }//end select

    // Pops the balloon
    static void pop(int n)
    {
        int r = (n - 1) / COLS, c = (n - 1) % COLS;
        hit[r][c] = true;
        if (grid[r][c] == 1) { horses++; System.out.println("*pop* Its Peruna"); }
        else if (grid[r][c] == -1) { winnings = 0; System.out.println("*pop* Its the horned frog :("); }
        else { winnings += grid[r][c]; System.out.println("*pop* Its $" + grid[r][c]); }
    }//end pop

    // Gets a amount
    static int getBalloonValue()
    {
        return gen.nextInt(21) * 50 + 50;
    }
}
