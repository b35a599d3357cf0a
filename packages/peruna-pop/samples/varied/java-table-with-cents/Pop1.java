/**
 * Peruna Pop v1
 * @author Hannah Weiss
 * SMU ID: 39920145
 */
import java.util.Random;
import java.util.Scanner;
public class Pop1 {
    private static final int COUNT = 20;
    private final int[] prizes = new int[COUNT];
    private double winnings = 0;
    private int perunas = 0;
    private int turn = 1;
    private final Random gen = new Random();
    private final Scanner scan = new Scanner(System.in);
    /** Runs the game. */
    public static void main(String[] args) {
        Pop1 game = new Pop1();
        game.inflate();
        do {
            game.displayBalloons();
            int choice = game.selectBalloon();
            game.pop(choice);
        } while (true);
    }
    /** Fills and shuffles the balloons. */
    public void inflate() {
        for (int i = 0; i < COUNT; i++) prizes[i] = i % 2 == 0 ? 100 : 1;
        for (int i = COUNT - 1; i > 0; i--) {
            int j = gen.nextInt(i + 1);
            int t = prizes[i]; prizes[i] = prizes[j]; prizes[j] = t;
        }
    }
    /** Prints the table. */
    public void displayBalloons() {
        System.out.println("======== TURN " + turn + " ========");
        for (int i = 0; i < COUNT; i++) {
            String mark = prizes[i] == 1 ? "P" : "$";
            System.out.printf("| %02d:%s ", i + 1, mark);
            if (i % 10 == 9) System.out.println("|");
        }
        System.out.printf("%-12s%s%n", "Winnings", "Perunas");
        System.out.printf("$%-,11.2f%d%n", winnings, perunas);
    }
    /** Reads a balloon number. */
    public int selectBalloon() {
        System.out.println("Please enter a balloon number.");
        int b = Integer.parseInt(scan.nextLine().trim());
        return b;
    }
    /** Reveals a prize. */
    public void pop(int b) {
        turn++;
        switch (prizes[b - 1]) {
            case 1 -> { perunas++; System.out.println("Balloon " + b + " contained Peruna."); }
            default -> { winnings += prizes[b - 1]; System.out.printf("Balloon %d contained $%,.2f.%n", b, (double) prizes[b - 1]); }
        }
    }
}
