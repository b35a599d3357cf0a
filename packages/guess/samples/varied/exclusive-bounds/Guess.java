// Program 4, Viktor Dummy (50000304)
// Computer guesses the players number using higher/lower hints

import java.util.Scanner;

public class Guess {

  static Scanner sc = new Scanner(System.in);
  final static int RANGE = 100;

  // Shows directions
  static void directions() {
    System.out.println("DIRECTIONS: Pick a number (1 to " + RANGE + "). The computer makes guesses.\n"
        + "Enter h if your number is higher, l if its lower, or correct.\n");
  }

  // One round. floor and ceiling are numbers we know it cant be
  static void round() {
    int floor = 0, ceiling = RANGE + 1;
    boolean done = false;
    do {
      int mid = (floor + ceiling) / 2;
      System.out.println("Computer: " + mid);
      System.out.print("You: ");
      char c = sc.next().charAt(0);
      if (c == 'h')
        floor = mid;
      else if (c == 'l')
        ceiling = mid;
      else if (c == 'c')
        done = true;
      else
        System.out.println("Invalid input");
    } while (!done);
    System.out.println("Computer: Got it.");
  }

  // Loops rounds until the player says no
  public static void main(String[] args) {
    directions();
    while (true) {
      round();
      System.out.print("New game (Y/N): ");
      String first = sc.next().substring(0, 1);
      if (first.equalsIgnoreCase("n"))
        break;
      System.out.println();
    }
  }
}
