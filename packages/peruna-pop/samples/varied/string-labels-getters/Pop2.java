/* Assignment: Pop2
   Student:    Una Real
   ID number:  00042006 */

import java.util.Random;
import java.util.Scanner;

public class Pop2 {

    private static String[] contents = new String[20];
    private static boolean[] alreadyPopped = new boolean[20];
    private static Scanner keyboard = new Scanner(System.in);
    private int moneyWon;
    private int perunasFound;

    // The main method creates the player and repeats the turns.
    public static void main(String[] args) {
        Pop2 player = new Pop2();
        inflate();

        while (player.perunasFound <= 3) {
            player.displayBalloons();
            int balloonNumber = selectBalloon();
            player.pop(balloonNumber);
        }
        System.out.printf("That was your last Peruna. You get to keep $%,d. Thanks for playing!%n", player.getMoneyWon());
    }

    // The inflate method deals the prizes like cards until they run out.
    public static void inflate() {
        Random randomNumbers = new Random();
        int moneyLeft = 10;
        for (int index = 0; index < contents.length; index++) {
            if (randomNumbers.nextInt(contents.length - index) < moneyLeft) {
                contents[index] = "$";
                moneyLeft--;
            } else {
                contents[index] = "P";
            }
        }
    }

    // The displayBalloons method shows the balloons and both totals.
    public void displayBalloons() {
        System.out.println("Here are your balloons:");
        for (int index = 0; index < contents.length; index++) {
            if (alreadyPopped[index])
                System.out.printf("%4s", contents[index]);
            else
                System.out.printf("%4d", index + 1);
            if ((index + 1) % 10 == 0)
                System.out.println();
        }
        System.out.printf("So far: %d Perunas, $%,d%n", perunasFound, getMoneyWon());
    }

    // The selectBalloon method returns the number the user enters.
    public static int selectBalloon() {
        while (true) {
            int number = getInt(keyboard, "Please choose a balloon between 1 and 20: ");
            if (number < 1)
                System.out.println("Too low!");
            else if (number > 20)
                System.out.println("Too high!");
            else if (alreadyPopped[number - 1])
                System.out.println("You can't pop a balloon twice, silly.");
            else
                return number;
        }
    }

    // The getInt method prompts until an integer is typed.
    public static int getInt(Scanner in, String prompt) {
        while (true) {
            System.out.print(prompt);
            if (in.hasNextInt())
                return in.nextInt();
            in.next();
            System.out.println("Numbers only please!");
        }
    }

    // The pop method reveals the prize and updates the fields.
    public void pop(int number) {
        alreadyPopped[number - 1] = true;
        if (contents[number - 1].equals("P")) {
            perunasFound++;
            System.out.println("*pop* Oh no, a Peruna :(\n");
        } else {
            int amount = 100;
            moneyWon += amount;
            System.out.printf("*pop* Yay, you recieve $%,d :)%n%n", amount);
        }
    }

    // The getMoneyWon method returns the money so far.
    public int getMoneyWon() {
        return moneyWon;
    }
}
