import java.util.*;
public class Validator {
    static Scanner s = new Scanner(System.in);
    public static boolean yes(String p) { while (true) { System.out.print(p); String a = s.next(); if (a.equalsIgnoreCase("yes")) return true; if (a.equalsIgnoreCase("no")) return false; } }
    public static int getIntWithinRange(String p, int min, int max) {
        System.out.print(p);
        String t = s.next();
        while (!t.matches("\\d{1,7}") || Integer.parseInt(t) < min || Integer.parseInt(t) > max) { System.out.print("Try again: "); t = s.next(); }
        return Integer.parseInt(t);
    }
    public static int getRandomIntWithinRange(int min, int max) { return java.util.concurrent.ThreadLocalRandom.current().nextInt(min, max + 1); }
}
