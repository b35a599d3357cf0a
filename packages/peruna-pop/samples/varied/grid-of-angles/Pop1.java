//Name: Hyun Nobody    Student #: 50000204

import java.util.Scanner;

public class Pop1 {

  static int[][] board = new int[4][5];
  static double cash = 0;
  static int horses = 0;

  public static Scanner kb = new Scanner(System.in);

  /* starts the game and loops the turns */
  public static void main(String[] args) {
    inflate();
    do {
      displayBalloons();
      pop(selectBalloon());
    } while (true);
  }

  /* drops 10 money in empty places, whats left is perunas (1) */
  static void inflate() {
    for (int n = 0; n < 10; n++) {
      int r, c;
      do {
        r = (int) (Math.random() * 4);
        c = (int) (Math.random() * 5);
      } while (board[r][c] != 0);
      board[r][c] = 100;
    }
    for (int r = 0; r < 4; r++)
      for (int c = 0; c < 5; c++)
        if (board[r][c] == 0) board[r][c] = 1;
  }

  /* shows board and totals */
  static void displayBalloons() {
    System.out.println("------------------------------");
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 5; c++) {
        if (board[r][c] == 1) System.out.print("<P>   ");
        else System.out.print("<$>   ");
      }
      System.out.println();
    }
    System.out.println("------------------------------");
    System.out.printf("PERUNAS = %d      CASH = $%.2f\n", horses, cash);
  }

  /* user picks a balloon */
  static int selectBalloon() {
    int n;
    System.out.print("ENTER BALLOON #: ");
    n = kb.nextInt();
    return n;
  }

  /* turns the number into row and column and gives the prize */
  static void pop(int n) {
    int r = (n - 1) / 5;
    int c = (n - 1) % 5;
    switch (board[r][c]) {
      case 1:
        horses += 1;
        System.out.println("RESULT: PERUNA");
        break;
      default:
        cash += board[r][c];
        System.out.println("RESULT: $" + board[r][c]);
    }
  }
}
