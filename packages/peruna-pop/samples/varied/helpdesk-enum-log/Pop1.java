/**
 * @author Sam Placeholder (ID 12340000)
 */
import java.util.*;

public class Pop1 {
    enum Prize { MONEY, PERUNA }

    private final Prize[] slots = new Prize[20];
    private final Scanner stdin = new Scanner(System.in);
    private int balance, perunaCount;

    /** Entry point and game loop. */
    public static void main(String[] args) {
        Pop1 app = new Pop1();
        app.inflate();
        do {
            app.displayBalloons();
            app.pop(app.selectBalloon());
        } while (true);
    }

    /** Assigns and shuffles prizes. */
    void inflate() {
        for (int i = 0; i < slots.length; i++) slots[i] = i % 2 == 0 ? Prize.MONEY : Prize.PERUNA;
        Collections.shuffle(Arrays.asList(slots));
    }

    /** Prints current state. */
    void displayBalloons() {
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < slots.length; i++) {
            line.add(slots[i] == Prize.MONEY ? "$" : slots[i].name().substring(0, 1));
        }
        System.out.println(line + "\n[status] money=" + balance + " perunas=" + perunaCount);
    }

    /** Reads a balloon number. */
    int selectBalloon() {
        System.out.print("balloon> ");
        return Integer.parseInt(stdin.nextLine().trim());
    }

    /** Applies the prize. */
    void pop(int id) {
        switch (slots[id - 1]) {
            case MONEY -> balance += 100;
            case PERUNA -> perunaCount++;
        }
        System.out.println("[info] #" + id + " contained " + slots[id - 1]);
    }
}
