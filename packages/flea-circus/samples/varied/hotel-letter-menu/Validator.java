package hotel;
import java.util.*;
public class Validator {
    static Scanner phone = new Scanner(System.in);
    static Random luck = new Random();
    static String word() { return phone.nextLine().trim(); }
    static int number(int lo, int hi) {
        int n;
        do {
            try { n = Integer.valueOf(word()); } catch (NumberFormatException e) { n = lo - 1; }
            if (n < lo || n > hi) System.out.println("So sorry, we only offer " + lo + " to " + hi + ". How many rings?");
        } while (n < lo || n > hi);
        return n;
    }
    static char way() { return "NESW".charAt(luck.nextInt(4)); }
}
