//********************************************************************
//  Pop3.java        Programmer: Exa Mple        SMU ID 00042005
//********************************************************************
package perunapop;

import java.util.Random;
import java.util.Scanner;

public class Pop3
{
   static final int ROWS = 4, COLS = 5;
   static Scanner scan = new Scanner(System.in);
   Random generator = new Random();
   int[][] board = new int[ROWS][COLS];
   boolean[] open = new boolean[ROWS * COLS];
   int bank, horses, round = 1;

   //-----------------------------------------------------------------
   //  Greets the player and plays.
   //-----------------------------------------------------------------
   public static void main(String[] args)
   {
      Pop3 fair = new Pop3();
      rules();
      fair.inflate();
      while (fair.horses < 4)
      {
         fair.displayBalloons();
         fair.pop(fair.selectBalloon());
         fair.round++;
      }
      System.out.println("\nSTAMPEDE! The game is over and your prize is $" + fair.bank + ".");
      System.out.println("Y'all come back now!");
   }

   //  Prints the directions.
   static void rules()
   {
      System.out.println("Howdy Mustang! Pop for money, but four Perunas and you are out.");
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
         board[r][c] = getBalloonValue();
      }
      board[generator.nextInt(ROWS)][generator.nextInt(COLS)] = -1;
   }

   //  Chooses a dollar amount.
   int getBalloonValue()
   {
      return 1000 - generator.nextInt(20) * 50;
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
            if (board[r][c] == -1)
               face = "HF";
            if (open[r * COLS + c] == false)
               face = String.format("%02d", r * COLS + c + 1);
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
      while (!isOkay(n))
      {
         System.out.print("Invalid selection, choose a number you can see ==> ");
         n = Integer.parseInt(scan.nextLine().trim());
      }
      return n;
   }

   //  True if the balloon exists and is not popped.
   boolean isOkay(int n)
   {
      return n >= 1 && n <= open.length && !open[n - 1];
   }

   //  Reveals a balloon and scores it.
   void pop(int n)
   {
      int inside = board[(n - 1) / COLS][(n - 1) % COLS];
      open[n - 1] = true;
      if (inside >= 50)
      {
         bank += inside;
         System.out.println("Yeehaw, thats " + inside + " dollars!");
      }
      else if (inside == -1)
      {
         bank = 0;
         System.out.println("Dagnabbit, the Horned Frog! You're bankrupt.");
      }
      else
      {
         horses += 1;
         System.out.println("Aw shucks, it's Peruna.");
      }
   }
}
