import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Validator {
    private Scanner s = new Scanner(System.in);

    public String word(String q) {
        System.out.print(q);
        return s.nextLine();
    }

    public int between(String q, int a, int b) {
        System.out.print(q);
        while (true) {
            while (!s.hasNextInt()) {
                System.out.print(s.next() + " isn't an integer: ");
            }
            int n = s.nextInt();
            if (n >= a && n <= b) return n;
            System.out.print("Between " + a + " and " + b + ": ");
        }
    }

    public int roll(int sides) {
        return ThreadLocalRandom.current().nextInt(0, sides);
    }
}
