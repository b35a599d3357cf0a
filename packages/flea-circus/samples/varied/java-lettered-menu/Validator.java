import java.util.*;
public class Validator {
    static Scanner in = new Scanner(System.in);
    static Random r = new Random();
    public static String getLetter(String p) { System.out.print(p); return in.nextLine().trim().toUpperCase(); }
    public static int getIntWithinRange(String p, int min, int max) {
        while (true) {
            try { int n = Integer.parseInt(getLetter(p)); if (n >= min && n <= max) return n; } catch (NumberFormatException e) { }
            System.out.println("Thats no good.");
        }
    }
    public static int getRandomIntWithinRange(int min, int max) { return min + r.nextInt(max - min + 1); }
}
