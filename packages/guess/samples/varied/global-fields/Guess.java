// Name: Ivy Invented
// Lab 6: you think of a number and Robo guesses it from your hints
import java.util.Random;
import java.util.Scanner;

public class Guess {
  final static int BIGGEST = 100;
  static Scanner scan = new Scanner(System.in);
  static Random gen = new Random();
  static int lo, hi, num, best;

  public static void main(String[] args) { // keeps playing til they say no
    hello();
    while (true) {
      play();
      System.out.println("ROBO: Shall we play some more?");
      String reply = scan.next().toUpperCase();
      scan.nextLine();
      if (reply.charAt(0) != 'Y') break;
    }
    System.out.println("ROBO: My best game was " + best + " turn(s). Powering down.");
  }

  // Robo introduces the game
  public static void hello() {
    System.out.println("ROBO: Beep boop. Choose a number (1 - " + BIGGEST + ") and I will find it.");
    System.out.println("ROBO: Enter 'h' if I should aim higher, 'l' for lower, 'correct' if I hit it.");
  }

  // picks and shows the next guess
  public static void pick() {
    num = gen.nextInt(lo, hi + 1);
    System.out.println("ROBO: I calculate that your number is " + num);
    System.out.print("YOU: ");
  }

  // plays one game
  public static void play() {
    lo = 1;
    hi = BIGGEST;
    int turns = 1;
    pick();
    String line = scan.nextLine().trim();
    while (!line.equalsIgnoreCase("correct")) {
      if (line.equalsIgnoreCase("h")) lo = num + 1;
      else if (line.equalsIgnoreCase("l")) hi = num - 1;
      turns++;
      pick();
      line = scan.nextLine().trim();
    }
    if (best == 0 || turns < best) best = turns;
    System.out.println("ROBO: Humans are so predictible.");
  }
}
