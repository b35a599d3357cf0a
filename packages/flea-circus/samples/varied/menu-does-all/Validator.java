import java.util.*;
public class Validator {
    static Scanner k = new Scanner(System.in);
    static Random r = new Random();
    static int askInt(String s) { System.out.print(s); return k.nextInt(); }
    static int rnd(int n) { return r.nextInt(n); }
}
