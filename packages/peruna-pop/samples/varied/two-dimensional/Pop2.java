/* Author: Notreal, Ned
   ID: 0000-0015
   Balloon game using a 2D array */
import java.util.*;

public class Pop2 {
   static int[][] board = new int[4][5];
   static boolean[][] open = new boolean[4][5];
   static int bank, strikes;
   static Random gen = new Random();
   static Scanner input = new Scanner(System.in);

   /* Prints the rules and takes turns */
   public static void main(String[] args) {
      System.out.println("PERUNA POP\nThere are 20 balloons. $ means cash and P means Peruna. Good luck!\n");
      inflate();
      while (true) {
         displayBalloons();
         pop(selectBalloon());
         if (strikes >= 4) {
            System.out.println("You're out! Prize money: $" + bank);
            System.exit(0);
         }
      }
   }

   /* Hands out 10 perunas among whatever spots are left */
   public static void inflate() {
      int left = 10;
      for (int i = 0; i < 20; i++) {
         if (gen.nextInt(20 - i) < left) {
            board[i / 5][i % 5] = 1;
            left--;
         } else {
            board[i / 5][i % 5] = 100;
         }
      }
   }

   /* Symbol for a prize */
   public static String symbol(int v) {
      return v == 1 ? "P" : "$";
   }

   /* Prints board and status */
   public static void displayBalloons() {
      for (int r = 0; r < 4; r++) {
         for (int c = 0; c < 5; c++) {
            if (open[r][c]) System.out.print(symbol(board[r][c]) + "\t");
            else System.out.print(r * 5 + c + 1 + "\t");
         }
         System.out.println();
      }
      System.out.println("Bank: $" + bank + " | Perunas: " + strikes + "/4");
   }

   /* Gets a balloon number */
   public static int selectBalloon() {
      int num;
      boolean ok;
      do {
         System.out.print("Enter balloon number >> ");
         num = input.nextInt();
         ok = num >= 1 && num <= 20 && !open[(num - 1) / 5][(num - 1) % 5];
         if (!ok) System.out.println("ERROR: not available");
      } while (!ok);
      return num;
   }

   /* Opens a balloon and changes the score */
   public static void pop(int num) {
      int r = (num - 1) / 5, c = (num - 1) % 5;
      open[r][c] = true;
      if (board[r][c] > 1) {
         bank += board[r][c];
         System.out.println("Cha-ching! $" + board[r][c] + " added, you are up to $" + bank + "\n");
      } else {
         strikes++;
         System.out.println("Uh oh, thats Peruna number " + strikes + "\n");
      }
   }
}
