// Name: Sally Standin
// Student ID: 00042001
// Pop2 - the balloon game

import java.util.Random;
import java.util.Scanner;

public class Pop2
{
    private int[] balloons = new int[20];
    private boolean[] popped = new boolean[20];
    private int money = 0;
    private int perunas = 0;
    private Scanner sc = new Scanner(System.in);
    private static Random rand = new Random();

    // makes a game and starts it
    public static void main(String[] args)
    {
        System.out.println("PONY UP! Welcome to Peruna Pop");
        Pop2 game = new Pop2();
        game.play();
    }

    // runs the turns
    public void play()
    {
        inflate();
        while (perunas < 4)
        {
            displayBalloons();
            int choice = selectBalloon();
            pop(choice);
        }
        System.out.println("Thats four Perunas, game over! You won $" + money);
    }

    // puts ten Perunas in random spots and money in the rest
    public void inflate()
    {
        int placed = 0;
        while (placed < 10)
        {
            int spot = rand.nextInt(20);
            if (balloons[spot] != 1)
            {
                balloons[spot] = 1;
                placed++;
            }
        }
        for (int i = 0; i < 20; i++)
        {
            if (balloons[i] == 0)
                balloons[i] = 100;
        }
    }

    // prints the wall and the score
    public void displayBalloons()
    {
        System.out.println();
        for (int i = 0; i < 20; i++)
        {
            if (!popped[i])
                System.out.print((i + 1) + "\t");
            else if (balloons[i] == 1)
                System.out.print("P\t");
            else
                System.out.print("$\t");
            if (i % 5 == 4)
                System.out.println();
        }
        System.out.println("Your winnings: $" + money);
        System.out.println("Perunas found: " + perunas);
    }

    // gets the players pick
    public int selectBalloon()
    {
        int pick = getInt(sc, "Enter a balloon to pop: ");
        while (pick < 1 || pick > 20 || popped[pick - 1])
        {
            if (pick < 1 || pick > 20)
                System.out.println("Error! Number must be from 1 to 20.");
            else
                System.out.println("Error! You already popped that one.");
            pick = getInt(sc, "Enter a balloon to pop: ");
        }
        return pick;
    }

    // the Validator method from the book, asks until it gets an int
    public static int getInt(Scanner sc, String prompt)
    {
        System.out.print(prompt);
        while (!sc.hasNextInt())
        {
            sc.nextLine();
            System.out.println("Error! Invalid integer value. Try again.");
            System.out.print(prompt);
        }
        return sc.nextInt();
    }

    // pops a balloon and adds up the prize
    public void pop(int number)
    {
        int prize = balloons[number - 1];
        popped[number - 1] = true;
        if (prize == 1)
        {
            System.out.println("Neigh! You got a Peruna.");
            perunas++;
        }
        else
        {
            System.out.println("Cha-ching! You got $" + prize);
            money += prize;
        }
    }
}
