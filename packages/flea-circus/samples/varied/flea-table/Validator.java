// Ned Notreal, final exam program
import java.util.Random;
import java.util.Scanner;
public class Validator {
    private final int MOST = 100000;
    private Scanner key = new Scanner(System.in);
    private Random ran = new Random();

    public int askRings(String msg) {
        System.out.print(msg);
        while (true) {
            while (!key.hasNextInt()) {
                key.next();
                System.out.print("Integers only --> ");
            }
            int n = key.nextInt();
            if (n >= 1 && n <= MOST) return n;
            System.out.print("Out of range, re-enter --> ");
        }
    }

    public boolean askYes(String msg) {
        System.out.print(msg);
        return key.next().toLowerCase().startsWith("y");
    }

    public char compass() {
        return "NESW".charAt(ran.nextInt(4));
    }
}
