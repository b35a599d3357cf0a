// A game for my reception class: Robbie the Robot guesses the number a child is thinking of.
import java.util.*;

public class Guess {
    public static final int TOP_OF_NUMBER_LINE = 100;

    // Robbie says one line
    public static void robbie(String words) {
        System.out.println("[o_o] " + words);
    }

    // Robbie says hello and gives the rules
    public static void carpetTime() {
        robbie("Hello children! Hide a number in your head.");
        robbie("It can be as small as 1 or as big as " + TOP_OF_NUMBER_LINE + ".");
        robbie("When I guess, type h for higher, l for lower or correct if I am right.");
    }

    // One whole game, with a star at the end for every guess
    public static void playWithRobbie(Scanner child) {
        int smallest = 1, biggest = TOP_OF_NUMBER_LINE;
        int idea = (int) (Math.random() * biggest) + 1;
        String stars = "*";
        robbie("Thinking caps on! My first guess is " + idea + ".");
        System.out.print("You: ");
        String said = child.next();
        while (said.equals("correct") == false) {
            if (said.equals("h")) {
                smallest = idea + 1;
                robbie("Oops, too small. Up I hop!");
            }
            if (said.equals("l")) {
                biggest = idea - 1;
                robbie("Oops, too big. Down I slide!");
            }
            idea = (smallest + biggest) / 2;
            stars += "*";
            robbie("What about " + idea + "?");
            System.out.print("You: ");
            said = child.next();
        }
        System.out.println("[^_^] Hooray! Stars for your chart: " + stars);
    }

    // Start here
    public static void main(String[] args) {
        Scanner child = new Scanner(System.in);
        carpetTime();
        playWithRobbie(child);
        robbie("Would a friend like a turn?");
        String more = child.next();
        while (more.startsWith("y") || more.startsWith("Y")) {
            playWithRobbie(child);
            robbie("Would a friend like a turn?");
            more = child.next();
        }
        System.out.println("[-_-] Tidy up time. Bye bye!");
    }
}
