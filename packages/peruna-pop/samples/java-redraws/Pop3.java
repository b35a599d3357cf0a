/*
 Name - Sample Student
 SMU ID# 00000001
 A model-written sample.
*/
import java.util.Random;
import java.util.Scanner;

public class Pop3 {
  static int[] balloons = new int[20];
  static boolean[] popped = new boolean[20];
  static int money = 0, perunaCount = 0;

  //main loop
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    inflate();
    while (true) {
      displayBalloons();
      int b = selectBalloon(s);
      if (b < 1 || b > 20) System.out.println("Must be between 1 and 20!");
      else if (popped[b - 1]) System.out.println("Already poped!");
      else pop(b);
    }
  }

  //frog first, then the rest
  public static void inflate() {
    Random r = new Random();
    int frog = r.nextInt(20), perunas = 0, prizes = 0;
    for (int i = 0; i < 20; i++) {
      if (prizes == 10 || (perunas < 10 && r.nextBoolean())) { balloons[i] = 1; perunas++; }
      else { balloons[i] = getBalloonValue(); prizes++; }
    }
    balloons[frog] = -1;
  }

  //keep trying until it is a multiple of 50
  public static int getBalloonValue() {
    int v;
    do { v = new Random().nextInt(951) + 50; } while (v % 50 != 0);
    return v;
  }

  //show the board
  public static void displayBalloons() {
    System.out.printf("Winnings: $%5d     Peruna's: %d%n", money, perunaCount);
    for (int i = 0; i < 20; i++) {
      if (!popped[i]) System.out.printf("[%5d]", i + 1);
      else if (balloons[i] == 1) System.out.print("[  P  ]");
      else if (balloons[i] == -1) System.out.print("[  H  ]");
      else System.out.printf("[$%4d]", balloons[i]);
      if (i % 5 == 4) System.out.println();
    }
  }

  //ask
  public static int selectBalloon(Scanner s) {
    System.out.print("Enter a number:");
    return s.nextInt();
  }

  //pop
  public static void pop(int b) {
    popped[b - 1] = true;
    if (balloons[b - 1] == -1) {
      System.out.println("Horned frog!! You lost $" + money);
      money = 0;
    } else if (balloons[b - 1] > 1) money += balloons[b - 1];
    else if (++perunaCount == 4) {
      System.out.println("4 Perunas. You won " + money + " dollars. Goodbye");
      System.exit(0);
    }
  }
}
