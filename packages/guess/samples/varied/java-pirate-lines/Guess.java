// Pirate Pete finds yer number
import java.util.*;
public class Guess {
    public static final int MAX = 100;
    // runs it
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        ahoy();
        for (;;) {
            hunt(kb, r);
            System.out.print("Sail once more, matey? ");
            String w = kb.next(); kb.nextLine();
            if (w.toUpperCase().startsWith("N")) break;
        }
    }
    // intro
    public static void ahoy() {
        System.out.println("Arr! Bury a number betwixt 1 an' " + MAX + ". I be diggin' for it.\nSay h (higher), l (lower) or correct.");
    }
    // single game
    public static void hunt(Scanner kb, Random r) {
        int a = 1;
        int b = MAX;
        String s;
        do {
            int x = r.nextInt(a, b + 1);
            System.out.println("Be it " + x + ", ye scallywag? (I know 'tis between " + a + " and " + b + ")");
            s = kb.nextLine().trim();
            if (s.equals("h")) a = x + 1;
            if (s.equals("l")) b = x - 1;
        } while (!s.equals("correct"));
        System.out.println("X marks the spot!");
    }
}
