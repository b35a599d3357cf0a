// Written by Fay Fictional, student number 00000016, for Lab 8

import java.util.Random;
import java.util.Scanner;

public class Pop1 {

  static int[] inside = new int[20];
  static int dollars = 0;
  static int perunaCount = 0;
  static Random random = new Random();
  static Scanner keyboard = new Scanner(System.in);

  // This method starts the game and repeats the turns.
  public static void main(String[] args) {
    inflate();
    while (true) {
      displayBalloons();
      int choice = selectBalloon();
      pop(choice);
    }
  }

  // This method flips a coin for each balloon and starts over unless it is 10 and 10.
  public static void inflate() {
    int heads = 0;
    while (heads != 10) {
      heads = 0;
      for (int i = 0; i < inside.length; i++) {
        if (random.nextBoolean()) {
          inside[i] = 1;
          heads++;
        } else {
          inside[i] = 100;
        }
      }
    }
  }

  // This method lists the balloons and the totals.
  public static void displayBalloons() {
    System.out.println("So far you have won $" + dollars + ".");
    System.out.println("So far you have found " + perunaCount + " Peruna(s).");
    for (int i = 0; i < inside.length; i++) {
      String label = "$";
      if (inside[i] == 1) label = "P";
      System.out.println("Balloon " + (i + 1) + ": " + label);
    }
  }

  // This method asks the player for a number.
  public static int selectBalloon() {
    System.out.print("Please type the number of a balloon and press enter: ");
    int choice = keyboard.nextInt();
    return choice;
  }

  // This method pops the balloon and updates the totals.
  public static void pop(int choice) {
    int index = choice - 1;
    if (inside[index] == 1) {
      perunaCount = perunaCount + 1;
      System.out.println("A Peruna trots out.");
    } else {
      dollars = dollars + inside[index];
      System.out.println("You recieve $" + inside[index] + "!");
    }
    System.out.println("------------------------------");
  }
}
