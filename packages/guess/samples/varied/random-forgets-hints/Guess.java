// Kenzie Notaperson
// Plays a guessing game where the computer picks random guesses
import java.util.*;
public class Guess {
  public static final int MAX_VALUE = 100;
  // main method
  public static void main (String[] args) {
    Scanner console = new Scanner(System.in);
    Random rand = new Random();
    intro();
    String answer = "yes";
    while (answer.equalsIgnoreCase("y") || answer.equalsIgnoreCase("yes")) {
      playGame(console, rand);
      System.out.print("Do you want to play again? ");
      answer = console.next();
      System.out.println();
    }
  }
  // introduces the game
  public static void intro () {
    System.out.println("This program allows you to play a guessing game.");
    System.out.println("I will guess untill I get it. Say h if your number is higher, l if lower, or correct.");
  }
  // plays the game
  public static void playGame (Scanner console, Random rand) {
    System.out.println("I'm thinking of a number between 1 and " + MAX_VALUE + "...");
    int guess = rand.nextInt(MAX_VALUE) + 1;
    System.out.println("My guess: " + guess);
    String hl = console.next();
    while (!hl.equals("correct")) {
      if (hl.equals("h")) {
        guess = guess + 1 + rand.nextInt(MAX_VALUE - guess);
      } else if (hl.equals("l")) {
        guess = rand.nextInt(guess - 1) + 1;
      }
      //System.out.println(hl);
      System.out.println("My guess: " + guess);
      hl = console.next();
    }
  }
}
