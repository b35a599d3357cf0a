//********************************************************************
//  Pop1.java        Programmer: Exa Mple        SMU ID 00042005
//********************************************************************
package perunapop;

import java.util.Random;
import java.util.Scanner;

public class Pop1
{
   static final int ROWS = 4, COLS = 5;
   static Scanner scan = new Scanner(System.in);
   Random generator = new Random();
   int[][] board = new int[ROWS][COLS];
   int bank, horses, round = 1;

   //-----------------------------------------------------------------
   //  Greets the player and plays.
   //-----------------------------------------------------------------
   public static void main(String[] args)
   {
      Pop1 fair = new Pop1();
      rules();
      fair.inflate();
      while (fair.round > 0)
      {
         fair.displayBalloons();
         fair.pop(fair.selectBalloon());
         fair.round++;
      }
   }

   //  Prints the directions.
   static void rules()
   {
      System.out.println("Howdy Mustang! Half of these balloons are worth money.");
      System.out.println("They are numbered left to right, top to bottom. Good luck!");
   }

   //  Starts everything as a Peruna, then hides money in ten of them.
   void inflate()
   {
      for (int[] row : board)
         java.util.Arrays.fill(row, 1);
      for (int k = 0; k < 10; k++)
      {
         int r, c;
         do
         {
            r = generator.nextInt(ROWS);
            c = generator.nextInt(COLS);
         } while (board[r][c] != 1);
         board[r][c] = 100;
      }
   }

   //  Prints the board and the scoreboard.
   void displayBalloons()
   {
      System.out.println("\n======== ROUND " + round + " ========");
      for (int r = 0; r < ROWS; r++)
      {
         for (int c = 0; c < COLS; c++)
         {
            String face = "$";
            if (board[r][c] == 1)
               face = "P";
            System.out.print(" <" + face + "> ");
         }
         System.out.println();
      }
      System.out.println("Peruna Count ..... " + horses);
      System.out.println("Money Total ...... $" + bank);
   }

   //  Reads the player's selection.
   int selectBalloon()
   {
      System.out.print("Selection ==> ");
      int n = Integer.parseInt(scan.nextLine().trim());
      return n;
   }

   //  Reveals a balloon and scores it.
   void pop(int n)
   {
      int inside = board[(n - 1) / COLS][(n - 1) % COLS];
      if (inside >= 50)
      {
         bank += inside;
         System.out.println("Yeehaw, thats " + inside + " dollars!");
      }
      else
      {
         horses += 1;
         System.out.println("Aw shucks, it's Peruna.");
      }
   }
}
