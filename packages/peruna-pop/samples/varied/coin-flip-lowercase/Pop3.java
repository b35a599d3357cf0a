//joe nobody 00042004
import java.util.Scanner;
import java.util.Random;
public class Pop3 {
  static int b[] = new int[21]; //not using 0
  static int used[] = new int[21];
  static int m = 0;
  static int p = 0;
  static Random r = new Random();
  static Scanner s = new Scanner(System.in);

  public static void main(String[] args) {
    //main, runs the game loop
    inflate();
    for (;;) {
      displayBalloons();
      int x = selectBalloon();
      pop(x);
      if (p == 4) {
        System.out.println("game over you made $" + m);
        break;
      }
    }
  }
  //flips a coin for every balloon, starts over if its not 10 and 10
  public static void inflate() {
    int count = 0;
    while (count != 10) {
      count = 0;
      for (int i = 1; i <= 20; i++) {
        if (r.nextBoolean()) { b[i] = 1; count++; }
        else b[i] = getBalloonValue();
      }
    }
    b[r.nextInt(20) + 1] = -1;
  }
  //random money, has to divide by 50
  public static int getBalloonValue() {
    int v = 1;
    while (v % 50 != 0) v = r.nextInt(1000) + 1;
    return v;
  }
  //shows balloons and score
  public static void displayBalloons() {
    for (int i = 1; i <= 20; i++) {
      if (used[i] == 0) System.out.print(i + " ");
      else if (b[i] == 1) System.out.print("P ");
      else if (b[i] == -1) System.out.print("* ");
      else System.out.print("$ ");
    }
    System.out.println();
    System.out.println("money = " + m);
    System.out.println("perunas = " + p);
  }
  //user picks one
  public static int selectBalloon() {
    System.out.println("pick a ballon");
    int x = s.nextInt();
    while (x > 20 || x < 1 || used[x] == 1) {
      System.out.println("cant do that one, pick again");
      x = s.nextInt();
    }
    return x;
  }
  //pops it and adds to the score
  public static void pop(int x) {
    used[x] = 1;
    if (b[x] == 1) {
      p++;
      System.out.println("lol peruna");
    }
    if (b[x] == -1) {
      m = 0;
      System.out.println("horned frog!!! rip your money");
    }
    if (b[x] > 1) {
      m = m + b[x];
      System.out.println("nice +$" + b[x]);
    }
  }
}
