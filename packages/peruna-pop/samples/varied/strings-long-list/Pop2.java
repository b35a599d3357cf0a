// Pop2 homework
// by Latoya Anonymous, my id is 50000206
import java.util.Scanner;
import java.util.Random;
public class Pop2
{
   static String[] Balloons = {"$","$","$","$","$","$","$","$","$","$","P","P","P","P","P","P","P","P","P","P"};
   static String[] Popped = new String[20];
   static int Money;
   static int Peruna;
   static int number;
   static Scanner keyboard = new Scanner(System.in);

   // This calls the other methods to play
   public static void main(String[] args)
   {
      for (int count = 0; count <= 19; count++)
         Popped[count] = "no";
      inflate();
      for (;;)
      {
         displayBalloons();
         number = selectBalloon();
         pop(number);
         if (Peruna > 3)
         {
            System.out.println("The game is done.Your winnings is:$" + Money);
            System.exit(0);
         }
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
         if (Popped[count].equals("yes"))
            System.out.println("Balloon " + Balloons[count]);
         else
            System.out.println("Balloon " + (count+1));
      }
      System.out.println("Your money is:$" + Money + "Your Peruna count is:" + Peruna);
   }
   // This lets you type the balloon
   public static int selectBalloon()
   {
      System.out.print("Please type in a number for a balloon and press enter");
      number = keyboard.nextInt();
      while (number < 1 || number > 20 || Popped[number-1].equals("yes"))
      {
         System.out.println("Error you can not pick that");
         System.out.print("Please type in a number for a balloon and press enter");
         number = keyboard.nextInt();
      }
      return number;
   }
   // This pops it and says what you got
   public static void pop(int number)
   {
      Popped[number-1] = "yes";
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
