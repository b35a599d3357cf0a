import java.util.ArrayList;

public class FleaProject
{
   public static final int GRID_SIZE = 30;
   public static final int STARTING_FLEAS = 1;

   public record Square(int row, int column) {}
   public record MostFleas(int fleas, ArrayList<Square> squares) {}

   /** @return a grid with a flea on each square */
   public static int[][] createGrid()
   {
      int[][] grid = new int[GRID_SIZE][GRID_SIZE];
      for (int row = 0; row < grid.length; row++)
         for (int col = 0; col < grid[row].length; col++)
            grid[row][col] = STARTING_FLEAS;
      return grid;
   }

   /** @return the grid after one ring */
   public static int[][] ringBell(int[][] grid)
   {
      int[][] moved = new int[grid.length][grid[0].length];
      for (int row = 0; row < grid.length; row++)
         for (int col = 0; col < grid[row].length; col++)
            for (int flea = 1; flea <= grid[row][col]; flea++)
            {
               int newRow, newCol;
               do
               {
                  newRow = row;
                  newCol = col;
                  switch (Validator.getDirection())
                  {
                     case 'N': newRow--; break;
                     case 'S': newRow++; break;
                     case 'E': newCol++; break;
                     default:  newCol--;
                  }
               }
               while (newRow < 0 || newCol < 0 || newRow >= grid.length || newCol >= grid[0].length);
               moved[newRow][newCol]++;
            }
      return moved;
   }

   /** @return how many squares are empty */
   public static int countUnoccupied(int[][] grid)
   {
      int total = 0;
      for (int[] line : grid)
         for (int square : line)
            if (square < 1)
               total++;
      return total;
   }

   /** @return the highest count and where it is */
   public static MostFleas findMostFleas(int[][] grid)
   {
      int largest = -1;
      ArrayList<Square> list = new ArrayList<Square>();
      for (int row = 0; row < grid.length; row++)
         for (int col = 0; col < grid[row].length; col++)
         {
            if (grid[row][col] > largest)
            {
               largest = grid[row][col];
               list.clear();
            }
            if (grid[row][col] == largest)
               list.add(new Square(row, col));
         }
      return new MostFleas(largest, list);
   }

   /** Plays a whole round. */
   public static void playRound(int rings)
   {
      int[][] grid = createGrid();
      for (int count = 0; count < rings; count++)
         grid = ringBell(grid);
      MostFleas most = findMostFleas(grid);
      System.out.println("\nThe number of unoccupied squares is " + countUnoccupied(grid) + ".");
      System.out.println("The largest number of fleas sharing a square is " + most.fleas() + ".");
      if (most.squares().size() > 1)
         System.out.println("There was a " + most.squares().size() + "-way tie!");
      for (Square s : most.squares())
         System.out.println("\tThis occured in row " + s.row() + " and column " + s.column() + ".");
   }
}
