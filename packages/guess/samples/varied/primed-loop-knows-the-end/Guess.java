//Assignment 5: Guess
//This program has the computer guess a number that the player is thinking of.
import java.util.*;
public class Guess {
   public static final int MAX_VALUE = 100; //change for a harder game

   public static void main(String[] args) {
      Scanner input = new Scanner(System.in);
      Random rand = new Random();
      instructions();
      oneGame(input, rand);
      while (wantsMore(input)) {
         oneGame(input, rand);
      }
   }

   /* Explains how to play */
   public static void instructions() {
      System.out.println("This program allows you to play a guessing game.");
      System.out.println("For example if I say 7 and your number is 9, type h.");
      System.out.println("If yours is lower type l, and if I have it type correct.");
      System.out.println();
   }

   /* Plays a single game */
   public static void oneGame(Scanner input, Random rand) {
      int min = 1;
      int max = MAX_VALUE;
      System.out.println("Think of a number between 1 and " + MAX_VALUE + "...");
      int guess = rand.nextInt(MAX_VALUE) + 1;
      System.out.print("My first guess is " + guess + ". ");
      String hint = input.next();
      while (!hint.equalsIgnoreCase("correct")) {
         int old = guess;
         if (hint.equalsIgnoreCase("h")) {
            min = guess + 1;
            System.out.print("Higher than " + old + ", okay. ");
         } else {
            max = guess - 1;
            System.out.print("Lower than " + old + ", okay. ");
         }
         guess = rand.nextInt(max - min + 1) + min;
         if (min == max) {
            System.out.print("Then it has to be " + guess + "! ");
         } else {
            System.out.print("How about " + guess + "? ");
         }
         hint = input.next();
      }
      System.out.println("Got it!");
   }

   /* Asks about another game */
   public static boolean wantsMore(Scanner input) {
      System.out.print("Would you like to play again? ");
      String answer = input.next();
      return answer.startsWith("y") || answer.startsWith("Y");
   }
}
