import java.util.InputMismatchException;
import java.util.Random;
import java.util.Scanner;

public class Validator {
    static Scanner input = new Scanner(System.in);
    static Random rand = new Random();

    public static int number(int lo, int hi) {
        while (true) {
            try {
                int n = input.nextInt();
                if (n >= lo && n <= hi) return n;
                System.out.println("Has to be " + lo + " to " + hi + ", try again");
            } catch (InputMismatchException e) {
                input.nextLine();
                System.out.println("Whole numbers only, try again");
            }
        }
    }

    public static int roll(int sides) {
        return rand.nextInt(sides);
    }
}
