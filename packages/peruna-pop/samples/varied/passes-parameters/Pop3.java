// ==========================================
// Author : Rafael Fictional
// ID     : 50000202
// File   : Pop3.java
// ==========================================
import java.util.*;

public class Pop3
{
    static final int BALLOONS = 20;
    static final int MONEY = 0, PONIES = 1; // slots of the score array

    // Sets up and runs the game loop.
    public static void main(String[] args)
    {
        Scanner console = new Scanner(System.in);
        int[] wall = inflate();
        int[] score = {0, 0};
        boolean[] gone = new boolean[BALLOONS];
        int turn = 0;

        while (score[PONIES] < 4)
        {
            turn++;
            System.out.println("\n======== Turn " + turn + " ========");
            displayBalloons(wall, gone, score);
            int number = selectBalloon(console, gone);
            pop(number, wall, gone, score);
        }
        System.out.println("\nFour Perunas - GAME OVER. You leave with $" + score[MONEY] + " after " + turn + " turns.");
    }

    // Returns the shuffled prizes: 1 is a Peruna, -1 the frog, larger numbers are dollars.
    static int[] inflate()
    {
        List<Integer> bag = new ArrayList<>();
        for (int i = 0; i < BALLOONS / 2; i++)
        {
            bag.add(1);
            bag.add(getBalloonValue());
        }
        Collections.shuffle(bag);
        int[] wall = new int[BALLOONS];
        for (int i = 0; i < BALLOONS; i++)
            wall[i] = bag.get(i);
        wall[new Random().nextInt(BALLOONS)] = -1;
        return wall;
    }

    // Picks one of 50, 100, ... 1000.
    static int getBalloonValue()
    {
        return new Random().nextInt(1, 21) * 50;
    }

    // Prints two rows of ten balloons and then the score.
    static void displayBalloons(int[] wall, boolean[] gone, int[] score)
    {
        for (int start = 0; start < BALLOONS; start += 10)
        {
            StringBuilder row = new StringBuilder();
            for (int i = start; i < start + 10; i++)
            {
                String face = (wall[i] == 1) ? "P" : (wall[i] == -1) ? "@" : "$";
                row.append(String.format("(%2s) ", gone[i] ? face : "" + (i + 1)));
            }
            System.out.println(row);
            System.out.println("  |  ".repeat(10));
        }
        System.out.println("Bank ...... $" + score[MONEY]);
        System.out.println("Perunas ... " + score[PONIES] + "/4");
    }

    // Reads the player's choice and returns it.
    static int selectBalloon(Scanner console, boolean[] gone)
    {
        System.out.print("Balloon to pop [1-20]: ");
        int number = Integer.parseInt(console.nextLine().trim());
        while (number < 1 || number > BALLOONS || gone[number - 1])
        {
            System.out.print(number + " is not available. Choose a number you can still see: ");
            number = Integer.parseInt(console.nextLine().trim());
        }
        return number;
    }

    // Announces the prize and adds it to the score.
    static void pop(int number, int[] wall, boolean[] gone, int[] score)
    {
        gone[number - 1] = true;
        int prize = wall[number - 1];
        System.out.print("*POP* ");
        if (prize == 1)
        {
            score[PONIES]++;
            System.out.println("Out trots Peruna.");
            return;
        }
        if (prize == -1)
        {
            score[MONEY] = 0;
            System.out.println("The Horned Frog empties your bank!");
            return;
        }
        score[MONEY] += prize;
        System.out.println("+$" + prize);
    }
}
