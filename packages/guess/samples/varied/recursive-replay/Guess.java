/* Reverse guessing game. The user has the number and the program hunts for it.
   Ned Notreal */
import java.util.*;

public class Guess {

    public static final int RANGE = 100; // highest number

    /* main */
    public static void main(String args[]) {
        start();
        menu(new Scanner(System.in));
    }

    /* plays, then calls itself if they want more */
    public static void menu(Scanner in) {
        game(in);
        System.out.println();
        System.out.println("Continue? y or n");
        String yn = in.next();
        if (yn.toLowerCase().charAt(0) == 'y') {
            menu(in);
        } else {
            System.out.println("ok bye");
        }
    }

    /* the introduction */
    public static void start() {
        System.out.println("A number you hide\nFrom one up to " + RANGE + "\nI will seek it out");
        System.out.println("(after each guess tell me if your number is higher, lower or correct)");
    }

    /* a single game */
    public static void game(Scanner in) {
        int a = 1;
        int b = RANGE;
        int g = RANGE / 2;
        boolean won = false;
        while (!won) {
            System.out.println();
            System.out.println(g + " is my guess");
            System.out.println("(h)igher, (l)ower, or correct?");
            char x = in.next().charAt(0);
            if (x == 'c') {
                won = true;
            } else if (x == 'h') {
                System.out.println("Oops, " + g + " was too low.");
                a = g + 1;
            } else if (x == 'l') {
                System.out.println("Oops, " + g + " was too high.");
                b = g - 1;
            }
            g = (a + b) / 2;
        }
        System.out.println("Found you!");
    }
}
