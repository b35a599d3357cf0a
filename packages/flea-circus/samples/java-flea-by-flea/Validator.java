import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Validator {
    static Scanner in = new Scanner(System.in);

    static int between(int low, int high) {
        while (true) {
            if (!in.hasNextInt()) in.next();
            else {
                int n = in.nextInt();
                if (n >= low && n <= high) return n;
            }
            System.out.println("Try again.");
        }
    }

    static int offset() {
        return ThreadLocalRandom.current().nextInt(-1, 2);
    }
}
