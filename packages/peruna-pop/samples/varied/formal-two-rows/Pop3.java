/*
Name: Beispiel, Erika
Matriculation number (student ID): 7654321
Exercise Pop3
*/
import java.util.Random;
import java.util.Scanner;

public class Pop3
{
    static int[] ballons = new int[21]; // the place 0 I use not
    static boolean[] kaputt = new boolean[21];
    static int geld = 0;
    static int ponys = 0;
    static Random zufall = new Random();
    static Scanner eingabe = new Scanner(System.in);

    // Here begins the play
    public static void main(String[] args)
    {
        System.out.println("Hearty welcome by the Peruna Pop.");
        inflate();
        do
        {
            displayBalloons();
            pop(selectBalloon());
        } while (ponys < 4);
        System.out.println("The play is to end. Your win amounts " + geld + " Dollar. On seeing again!");
    }

    // Throws a coin for each ballon, until one sort is full
    public static void inflate()
    {
        int restGeld = 10;
        int restPony = 10;
        for (int i = 1; i <= 20; i++)
        {
            if (restPony == 0 || (restGeld > 0 && zufall.nextBoolean()))
            {
                ballons[i] = getBalloonValue();
                restGeld--;
            }
            else
            {
                ballons[i] = 1;
                restPony--;
            }
        }
        ballons[zufall.nextInt(20) + 1] = -1;
    }

    // Gives a random amount in steps from 50
    public static int getBalloonValue()
    {
        return 1000 - 50 * zufall.nextInt(20);
    }

    // Shows the ballons and the actual stand
    public static void displayBalloons()
    {
        System.out.println("So looks the wall:");
        for (int i = 1; i <= 20; i++)
        {
            if (kaputt[i] == false) System.out.print(i);
            else if (ballons[i] == 1) System.out.print("P");
            else if (ballons[i] == -1) System.out.print("X");
            else System.out.print("$");
            System.out.print(i % 10 == 0 ? "\n" : "\t");
        }
        System.out.println("Until now you have " + geld + " Dollar winned and " + ponys + " Perunas founded.");
    }

    // Asks after the number and gives it back
    public static int selectBalloon()
    {
        System.out.println("Which ballon shall explode? Give please the number in:");
        int nr = eingabe.nextInt();
        while (nr <= 0 || nr >= 21 || kaputt[nr])
        {
            System.out.println("This goes not. Take please a whole ballon from 1 to 20:");
            nr = eingabe.nextInt();
        }
        kaputt[nr] = true;
        return nr;
    }

    // Makes the ballon broken and counts the price
    public static void pop(int nr)
    {
        if (ballons[nr] == 1)
        {
            ponys = ponys + 1;
            System.out.println("Pity, it gives no money, there was a Peruna inside.");
        }
        else if (ballons[nr] == -1)
        {
            geld = 0;
            System.out.println("Oh no, the Horned Frog! Your whole money is away.");
        }
        else
        {
            geld = geld + ballons[nr];
            System.out.println("Gratulation! You become " + ballons[nr] + "$.");
        }
    }
}
