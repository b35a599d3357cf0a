// Mind reader. The computer guesses the number that the user picked.
import java.util.*;
public class Guess {
    public static final int BIGGEST = 100;
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rules();
        char again = 'y';
        int wins = 0;
        while (again == 'y') {
            readMind(in);
            wins++;
            System.out.println("Computer " + wins + " - Human 0");
            System.out.print("Rematch?? [y/n] >> ");
            again = in.next().toLowerCase().charAt(0);
        }
        System.out.println("cya");
    }
    // tells the rules
    public static void rules() {
        System.out.println("~~~ MIND READER 3000 ~~~");
        System.out.println("Step 1: pick a secert number (1-" + BIGGEST + ")");
        System.out.println("Step 2: answer with h, l or correct");
    }
    // one round
    public static void readMind(Scanner in) {
        int lo = 1, hi = BIGGEST, n = 0;
        String a = "";
        while (!a.equals("correct")) {
            int g = (lo + hi) / 2;
            n++;
            System.out.print("Try #" + n + " (" + (hi - lo + 1) + " numbers left): is it " + g + "? ");
            a = in.next();
            if (a.equals("h")) lo = g + 1;
            else if (a.equals("l")) hi = g - 1;
        }
        System.out.println("Ha! Only took me " + n + " trys.");
    }
}
