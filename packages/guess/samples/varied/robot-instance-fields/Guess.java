/**
 * GuessBot works out the player's secret number from hints.
 * @author Anon Ymous
 */
import java.util.Scanner;

public class Guess
{
    private static final int LIMIT = 100;
    private static Scanner input = new Scanner(System.in);
    private int floor;
    private int ceiling;
    private int attempt;

    /** Builds the bot and runs it until told to stop. */
    public static void main(String[] args)
    {
        Guess bot = new Guess();
        printWelcome();
        String answer;
        do
        {
            bot.reset();
            bot.play();
            System.out.print("SHALL WE PLAY AGAIN (Y/N)? ");
            answer = input.next();
        } while (answer.startsWith("y") || answer.startsWith("Y"));
        System.out.println("POWERING DOWN.");
    }

    /** Explains the game. */
    public static void printWelcome()
    {
        System.out.println("[o_o] GREETINGS HUMAN. I AM GUESSBOT.");
        System.out.println("CHOOSE A WHOLE NUMBER FROM 1 TO " + LIMIT + " AND I WILL COMPUTE IT.");
        System.out.println("  h       - your number is higher");
        System.out.println("  l       - your number is lower");
        System.out.println("  correct - I win");
    }

    /** Forgets the last game. */
    public void reset()
    {
        floor = 1;
        ceiling = LIMIT;
        attempt = 0;
    }

    /** Plays a single game. */
    public void play()
    {
        boolean solved = false;
        while (!solved)
        {
            int mid = floor + (ceiling - floor) / 2;
            attempt++;
            System.out.println("ATTEMPT #" + attempt + ": MY GUESS IS " + mid);
            System.out.print("> ");
            switch (input.next().toLowerCase())
            {
                case "h":
                    floor = mid + 1;
                    break;
                case "l":
                    ceiling = mid - 1;
                    break;
                case "correct":
                    solved = true;
                    System.out.println("[^_^] TARGET AQUIRED: " + mid);
                    break;
                default:
                    System.out.println("DOES NOT COMPUTE.");
            }
        }
    }
}
