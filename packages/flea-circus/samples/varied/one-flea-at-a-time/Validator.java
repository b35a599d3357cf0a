import java.util.Scanner;

public class Validator {
    static int rings(String msg) {
        int n = 0;
        boolean ok = false;
        do {
            Scanner kb = new Scanner(System.in);
            System.out.print(msg);
            if (kb.hasNextInt()) {
                n = kb.nextInt();
                ok = n == FinalMenu.QUIT || (n >= 1 && n <= FinalMenu.MOST);
            }
        } while (!ok);
        return n;
    }

    static double rand() {
        return Math.random();
    }
}
