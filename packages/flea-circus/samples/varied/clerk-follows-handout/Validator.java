import java.util.*;
public class Validator {
    static Scanner in = new Scanner(System.in);
    static Random r = new Random();
    static int ask(String prompt, int max) {
        while (true) {
            System.out.print(prompt);
            try {
                int n = Integer.parseInt(in.nextLine().trim());
                if (n >= 1 && n <= max) return n;
            } catch (NumberFormatException e) { }
            System.out.println("Form rejected. Whole numbers 1-" + max + " only.");
        }
    }
    static int draw(int n) { return r.nextInt(n); }
}
