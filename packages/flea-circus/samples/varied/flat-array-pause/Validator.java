import java.util.Scanner;
public class Validator
{
   Scanner kb = new Scanner(System.in);

   public String getLine()
   {
      return kb.nextLine();
   }
   public int getBell()
   {
      int n = 0;
      while (n <= 0 || n > 100000)
      {
         System.out.print("Bell rings (1 thru 100000):");
         try
         {
            n = Integer.valueOf(kb.nextLine().trim());
         }
         catch (NumberFormatException e)
         {
            n = 0;
         }
      }
      return n;
   }
   public double getRandom()
   {
      return Math.random();
   }
}
