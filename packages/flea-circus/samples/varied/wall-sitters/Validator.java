import java.util.*;
public class Validator {
    private static Scanner input = new Scanner(System.in);
    private static Random rng = new Random();
    public static String line(String p) { System.out.print(p); return input.nextLine().trim(); }
    public static int number(String p, int lo, int hi) {
        int n = lo - 1;
        do {
            try { n = Integer.valueOf(line(p)); } catch (NumberFormatException e) { n = lo - 1; }
            if (n < lo || n > hi) System.out.println("ERROR");
        } while (n < lo || n > hi);
        return n;
    }
    public static int dice(int sides) { return rng.nextInt(sides) + 1; }
}
