// Name: Tucker Madeupson   ID#: 38880003
// Lab 6 Pop3
import java.util.Random;
import java.util.Scanner;
public class Pop3 {
   static int total=0, perunaCount=0;
   // main method
   public static void main(String[] args) {
      Scanner scan = new Scanner(System.in);
      int[] balloons = inflate();
      boolean[] popped = new boolean[20];
      boolean playing = true;
      while (playing == true) {
         displayBalloons(balloons, popped);
         int num = selectBalloon(scan, popped);
         pop(num, balloons, popped);
         if (perunaCount == 4) { playing = false; }
      }
      System.out.println("GAME OVER");
      System.out.println("You won $ " + total);
   }
   // inflate method, swaps them around to mix
   public static int[] inflate() {
      Random r = new Random();
      int[] a = {1,1,1,1,1,1,1,1,1,1,100,100,100,100,100,100,100,100,100,100};
      for (int i=10;i<20;i++) a[i] = getBalloonValue();
      for (int i=0;i<200;i++) {
         int x = r.nextInt(20); int y = r.nextInt(20);
         int temp = a[x]; a[x] = a[y]; a[y] = temp;
      }
      a[r.nextInt(20)] = -1;
      return a;
   }
   // display method
   public static void displayBalloons(int[] a, boolean[] popped) {
      int k = 0;
      for (int row=0;row<4;row++) {
         for (int col=0;col<5;col++) {
            if (a[k]==1
                && popped[k]
               ) System.out.print("[ P] ");
            else if (!popped[k]) System.out.print("[" + (k<9?" ":"") + (k+1) + "] ");
            else if (a[k]==-1) System.out.print("[ H] ");
            else System.out.print("[ $] ");
            k++;
         }
         System.out.println("");
      }
      System.out.println("Total Money: $ " + total + "\t\tPeruna Count:" + perunaCount);
   }
   // select method
   public static int selectBalloon(Scanner scan, boolean[] popped) {
      System.out.print("Select a balloon to pop : ");
      int num = scan.nextInt();
      while (num<=0 || num>=21 || popped[num-1]==true) {
         System.out.println("Invaild.");
         System.out.print("Select a balloon to pop: ");
         num = scan.nextInt();
      }
      return num;
   }
   // pop method
   public static void pop(int num, int[] a, boolean[] popped) {
      popped[num-1] = true;
      if (a[num-1]==1) { perunaCount++; System.out.println("You got a Peruna!"); }
      if (a[num-1]>1) { total = total + a[num-1]; System.out.println("You got $" + a[num-1] + "!"); }
      if (a[num-1]==-1) { total = 0; perunaCount = 0; System.out.println("HORNED FROG! you loose everything"); }
   }
   // value method
   public static int getBalloonValue() {
      Random r = new Random();
      return (r.nextInt(19)+1)*50;
   }
}
