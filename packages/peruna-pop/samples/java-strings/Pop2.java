import java.io.*;
import java.util.*;

/**
 * A model-written sample.
 * @author Sample Student, sstudent01
 */
public class Pop2 {
    String[] hidden = new String[20];
    String[] shown = new String[20];
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    double winnings;
    int perunas;

    /** Plays until four Perunas. */
    public static void main(String[] args) throws Exception {
        Pop2 game = new Pop2();
        System.out.print("Balloons 1-20 hide $100 or a Peruna. Hit ENTER when you are ready");
        game.in.readLine();
        game.inflate();
        game.displayBalloons();
        while (game.perunas < 4) {
            game.pop(game.selectBalloon());
            Thread.sleep(500);
            game.displayBalloons();
        }
        System.out.println("That's 4! The balloons were: " + Arrays.toString(game.hidden));
    }

    /** Shuffles ten of each. */
    void inflate() {
        for (int i = 0; i < 20; i++) {
            hidden[i] = i % 2 == 0 ? "$100" : "P";
            shown[i] = String.format("%02d", i + 1);
        }
        Collections.shuffle(Arrays.asList(hidden));
    }

    /** Prints the wall. */
    void displayBalloons() {
        for (int i = 0; i < 20; i++) {
            if (i % 5 == 0) System.out.print("\n+----+----+----+----+----+\n|");
            System.out.printf("%4s|", shown[i]);
        }
        System.out.printf("%nWinnings = $%,.2f%nPerunas = %d/4%n", winnings, perunas);
    }

    /** Asks until the choice is good. */
    int selectBalloon() throws IOException {
        System.out.print("Select a balloon: ");
        int n = Integer.parseInt(in.readLine().trim());
        while (n < 1 || n > 20 || shown[n - 1].equals(hidden[n - 1])) {
            System.out.print("Nope, try again: ");
            n = Integer.parseInt(in.readLine().trim());
        }
        return n;
    }

    /** Uncovers one. */
    void pop(int n) {
        shown[n - 1] = hidden[n - 1];
        if (hidden[n - 1].equals("P")) perunas++;
        else winnings += 100;
    }
}
