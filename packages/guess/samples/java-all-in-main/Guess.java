// A model-written sample that plays well, but does everything in main.
import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        final int MAX = 100;
        Scanner s = new Scanner(System.in);
        System.out.println("I will guess your number, 1 to " + MAX + ".");
        char again = 'y';
        while (again == 'y') {
            int lo = 1, hi = MAX;
            char c = ' ';
            while (c != 'c') {
                int g = (lo + hi) / 2;
                System.out.println(g + "?");
                c = s.next().charAt(0);
                if (c == 'h') lo = g + 1;
                if (c == 'l') hi = g - 1;
            }
            System.out.println("Again?");
            again = s.next().toLowerCase().charAt(0);
        }
    }
}
