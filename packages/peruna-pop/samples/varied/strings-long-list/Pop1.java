// Pop1 homework
// by Latoya Anonymous, my id is 50000206
import java.util.Scanner;
import java.util.Random;
public class Pop1
{
   static String[] Balloons = {"$","$","$","$","$","$","$","$","$","$","P","P","P","P","P","P","P","P","P","P"};
   static int Money;
   static int Peruna;
   static int number;
   static Scanner keyboard = new Scanner(System.in);

   // This calls the other methods to play
   public static void main(String[] args)
   {
      inflate();
      for (;;)
      {
         displayBalloons();
         number = selectBalloon();
         pop(number);
      }
   }
   // This mixes up the balloons alot
   public static void inflate()
   {
      Random generator = new Random();
      for (int count = 1; count <= 1000; count++)
      {
         int first = generator.nextInt(20);
         int second = generator.nextInt(20);
         String temp = Balloons[first];
         Balloons[first] = Balloons[second];
         Balloons[second] = temp;
      }
   }
   // This displays the balloons and money and perunas
   public static void displayBalloons()
   {
      System.out.println("Here is the balloons");
      for (int count = 0; count <= 19; count++)
      {
         System.out.println("Balloon " + Balloons[count]);
      }
      System.out.println("Your money is:$" + Money + "Your Peruna count is:" + Peruna);
   }
   // This lets you type the balloon
   public static int selectBalloon()
   {
      System.out.print("Please type in a number for a balloon and press enter");
      number = keyboard.nextInt();
      return number;
   }
   // This pops it and says what you got
   public static void pop(int number)
   {
      System.out.println("You picked " + number + " and it was a " + Balloons[number-1]);
      if (Balloons[number-1].equals("$"))
      {
         Money = Money + 100;
         System.out.println("That is worth $100");
      }
      if (Balloons[number-1].equals("P"))
      {
         Peruna = Peruna + 1;
      }
   }
}
