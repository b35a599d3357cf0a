/**
 * @author Sam Placeholder (ID 12340000)
 */
import java.util.*;

public class Pop2 {
    enum Prize { MONEY, PERUNA }

    private final Prize[] slots = new Prize[20];
    private final Scanner stdin = new Scanner(System.in);
    private final boolean[] closed = new boolean[20];
    private int balance, perunaCount;

    /** Entry point and game loop. */
    public static void main(String[] args) {
        Pop2 app = new Pop2();
        app.inflate();
        do {
            app.displayBalloons();
            app.pop(app.selectBalloon());
        } while (app.perunaCount < 4);
        app.displayBalloons();
        System.out.println("[done] game over, winnings=" + app.balance);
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
            line.add(!closed[i] ? String.valueOf(i + 1) : slots[i] == Prize.MONEY ? "$" : slots[i].name().substring(0, 1));
        }
        System.out.println(line + "\n[status] money=" + balance + " perunas=" + perunaCount);
    }

    /** Reads a balloon number. */
    int selectBalloon() {
        while (true) {
            System.out.print("balloon> ");
            int id = Integer.parseInt(stdin.nextLine().trim());
            if (id < 1 || id > 20) System.out.println("[error] no such balloon");
            else if (closed[id - 1]) System.out.println("[error] duplicate request");
            else return id;
        }
    }

    /** Applies the prize. */
    void pop(int id) {
        closed[id - 1] = true;
        switch (slots[id - 1]) {
            case MONEY -> balance += 100;
            case PERUNA -> perunaCount++;
        }
        System.out.println("[info] #" + id + " contained " + slots[id - 1]);
    }
}
