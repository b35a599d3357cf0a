/*
 * Thaddeus Examplar
 * HW5: Reverse guessing game using binary search
 */
import java.util.Scanner;

public class Guess {
    private static final int LIMIT = 100;

    /* entry point */
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        instructions();
        while (true) {
            round(sc);
            System.out.print("Rematch (yes/no)?: ");
            String line = sc.nextLine().trim().toLowerCase();
            if (line.startsWith("n")) break;
        }
        System.out.println("gg");
    }

    /* how to play */
    private static void instructions() {
        System.out.println("-- Number Guesser --\nI guess, you give hints.\n h: yours is higher\n l: yours is lower\n c: corect");
    }

    /* a single round */
    private static void round(Scanner sc) {
        System.out.printf("Choose a secret in [1, %d]%n", LIMIT);
        for (int l = 1, r = LIMIT, t = 1; l <= r; t++) {
            int m = (l + r + 1) / 2;
            System.out.printf("Attempt %d -> %d (h/l/c) ", t, m);
            String k = sc.nextLine().trim();
            if (k.equals("c")) { System.out.println("Too easy."); return; }
            else if (k.equals("h")) l = m + 1;
            else if (k.equals("l")) r = m - 1;
            else { System.out.println("Invaild, use h l or c"); t--; }
        }
        System.out.println("You cheated");
    }
}
