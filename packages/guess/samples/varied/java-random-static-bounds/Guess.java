import java.util.*;
/* Priya N, lab 4
 * This program guesses your number at random untill it is right. */
public class Guess {
    private static final int LIMIT = 100;
    static int bottom;
    static int top;
    static Scanner sc = new Scanner(System.in);
    public static void main(String[] args) throws InterruptedException {
        welcome();
        String reply;
        do {
            game();
            System.out.println("Shall we have another go?");
            reply = sc.next();
        } while (reply.startsWith("y") || reply.startsWith("Y"));
    }
    /** Says hello. */
    static void welcome() {
        System.out.printf("Hello! Think of a number from 1 to %d and I'll find it.%nType h for higher, l for lower, or correct.%n", LIMIT);
    }
    /** Plays once. */
    static void game() throws InterruptedException {
        bottom = 1; top = LIMIT;
        while (true) {
            int pick = bottom + (int) (Math.random() * (top - bottom + 1));
            System.out.print("Thinking");
            for (int i = 0; i < 3; i++) { Thread.sleep(300); System.out.print("."); }
            System.out.println("\n" + pick + "?");
            switch (sc.next()) {
                case "h": bottom = pick + 1; break;
                case "l": top = pick - 1; break;
                case "correct": System.out.println("Yay, " + pick + " it is!"); return;
                default: System.out.println("Huh?");
            }
        }
    }
}
