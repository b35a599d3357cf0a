/* Guess homework by Xiu Nameless id 50000306.
   In this program you are think a number and computer is guessing it */
import java.util.Scanner;
public class Guess
{
   static final int BIGGEST = 100;
   static int Top = BIGGEST;
   static int Bottom = 1;
   static int Num;
   static int flag = 0;
   static Scanner keyboard = new Scanner(System.in);

   // main method is call the other methods
   public static void main(String[] args)
   {
      Welcome();
      Game();
      Again();
   }
   // this method is tell the rule
   public static void Welcome()
   {
      System.out.println("Hello.This is the guess game.You think one number,biggest is " + BIGGEST + " smallest is 1");
      System.out.println("If your number more high type h.If more low type l.If I am right type correct");
   }
   // this method is play one time
   public static void Game()
   {
      Top = BIGGEST;
      Bottom = 1;
      flag = 0;
      while (flag == 0)
      {
         Num = (int)(Math.random() * (Top - Bottom + 1)) + Bottom;
         System.out.print("I gess the number is" + " " + Num + " please enter:");
         String Word = keyboard.next();
         if (Word.equals("h"))
         {
            Bottom = Num;
            Bottom++;
         }
         if (Word.equals("l"))
         {
            Top = Num;
            Top--;
         }
         if (Word.equals("correct"))
         {
            flag = 1;
         }
      }
   }
   // this method is ask for play more
   public static void Again()
   {
      System.out.print("Do you want play one more time please enter:");
      String Word2 = keyboard.next();
      Word2 = Word2.toLowerCase();
      if (Word2.indexOf("y") == 0)
      {
         Game();
         Again();
      }
      else
      {
         System.out.println("Bye bye");
      }
   }
}
