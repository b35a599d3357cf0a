// Colby Pretendo, 49990006, section N12
import java.util.Random;
import java.util.Scanner;
public class Pop3 {
  public static int [] array1 = new int [20];
  public static boolean [] array2 = new boolean [20];
  public static int dollars = 0;
  public static int P = 0;
  public static Scanner sc = new Scanner (System.in);
    //this is the main
    public static void main (String [] args) {
      inflate ();
      displayBalloons ();
      while (P < 4) {
        int x = selectBalloon ();
        pop (x);
        displayBalloons ();
      }
      System.out.println ("Game is over thanks for playing");
      System.out.println ("You get to keep $" + dollars);
    }
  //this inflates the balloons with 10 random perunas
  public static void inflate () {
    Random r = new Random ();
    for (int i = 0; i < 20; i++) {
      array1 [i] = getBalloonValue (); }
    for (int i = 0; i < 10; i++) {
      array1 [r.nextInt (20)] = 1; }
    array1 [r.nextInt (10)] = -1;
  }
      //this displays the balloons
      public static void displayBalloons () {
        for (int i = 0; i < 20; i++) {
          if (array2 [i] != true) System.out.print ("[ " + (i + 1) + " ]"); else
          if (array1 [i] == -1) System.out.print ("[ H ]"); else
          if (array1 [i] == 1) System.out.print ("[ P ]"); else
          System.out.print ("[ $ ]");
          if ((i + 1) % 5 == 0) System.out.print ("\n");
        }
        System.out.println ("You have " + P + " Perunas");
        System.out.println ("You have $" + dollars);
      }
  //this selects the balloon
  public static int selectBalloon () {
    System.out.println ("Pick a ballon: ");
    int x = sc.nextInt ();
    if (x < 1 || x > 20) { System.out.println ("Out of range"); x = selectBalloon (); }
    else if (array2 [x - 1]) { System.out.println ("Already picked"); x = selectBalloon (); }
    return x;
  }
  //this pops the balloon
  public static void pop (int x) {
    array2 [x - 1] = true;
    if (array1 [x - 1] == 1) { P++; System.out.println ("Uh oh Peruna"); }
    else if (array1 [x - 1] == -1) { dollars = 0; System.out.println ("Uh oh Horned Frog"); }
    else { dollars += array1 [x - 1]; System.out.println ("Yay you won $" + array1 [x - 1]); }
  }
  //this gets the balloon value
  public static int getBalloonValue () {
    return (int) (Math.random () * 20 + 1) * 50;
  }
}
