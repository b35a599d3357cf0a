// Riley Madeup 44556677
// this is pop1, the balloon game
import java.util.*;
public class Pop1 {
   static Scanner keyboard = new Scanner(System.in);
   static int total_money;
   static int total_perunas;

   public static void main(String[] args) {
      // main explains the game and then calls all of the other methods
      System.out.println("Hi there and welcome to the state fair! In front of you is a wall with twenty balloons on it,");
      System.out.println("half of them have got money in them and the other half have got our mascot Peruna in them.");
      System.out.println("I will keep track of everything for you so just sit back and pop. Good luck!!");
      String[] wall = inflate();
      boolean playing = true;
      while (playing == true) {
         displayBalloons(wall);
         int choice = selectBalloon();
         pop(choice, wall);
      }
   }

   public static String[] inflate() {
      // flips a coin for each balloon until one kind runs out (I dont use spot 0)
      Random coin = new Random();
      String[] wall = new String[21];
      int m = 0, p = 0;
      for (int i = 1; i <= 20; i++) {
         if (p == 10 || (m < 10 && coin.nextBoolean())) {
            wall[i] = "$";
            m++;
         } else {
            wall[i] = "P";
            p++;
         }
      }
      return wall;
   }

   public static void displayBalloons(String[] wall) {
      // shows all the balloons in a line and how your doing
      System.out.print("\nHere are your balloons: ");
      for (int i = 1; i <= 20; i++) {
         System.out.print(wall[i] + " ");
      }
      System.out.println("\nRight now you have " + total_money + " dollars and you have found " + total_perunas + " perunas");
   }

   public static int selectBalloon() {
      // gets which one they want
      System.out.println("Please type the number of the ballon you would like to pop and then hit enter");
      int x = keyboard.nextInt();
      return x;
   }

   public static void pop(int x, String[] wall) {
      // tells them what they got and adds it on
      if (wall[x].equals("$")) {
         int won = 100;
         total_money = total_money + won;
         System.out.println("Congradulations, " + won + " dollars fell out which brings you up to " + total_money + "!");
      }
      if (wall[x].equals("P")) {
         total_perunas = total_perunas + 1;
         System.out.println("Oh no it was a peruna, better luck next time");
      }
   }
}
