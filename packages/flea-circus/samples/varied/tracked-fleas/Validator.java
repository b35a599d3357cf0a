import java.util.Random;
import java.util.Scanner;
public class Validator
{
    static Scanner in = new Scanner(System.in);
    static Random gen = new Random();
    public static int getInt(String msg, int lo, int hi)
    {
        System.out.println(msg);
        while (true)
        {
            if (!in.hasNextInt()) { System.out.println(in.next() + " is not a interger, re-enter"); continue; }
            int n = in.nextInt();
            if (n >= lo && n <= hi) return n;
            System.out.println("Out of range, re-enter");
        }
    }
    public static int random(int n) { return gen.nextInt(n); }
}
