/**
 * Models one session of Peruna Pop as an object.
 *
 * @author Olive Objectson, student no. A00000007
 */
package perunapop;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Pop1 {
    private static final int SIZE = 20;
    private static final int PERUNA = 0;

    private final int[] prizes = new int[SIZE];
    private final Random generator = new Random();
    private final Scanner console;
    private int winnings;
    private int perunasFound;

    /** Creates a game that reads from the given console. */
    public Pop1(Scanner console) {
        this.console = console;
        this.inflate();
    }

    /** Draws half of the positions from a bag to hold money; the rest hold Perunas. */
    private void inflate() {
        List<Integer> bag = new ArrayList<>();
        for (int i = 0; i < SIZE; i++) {
            bag.add(i);
        }
        while (bag.size() > SIZE / 2) {
            int position = bag.remove(generator.nextInt(bag.size()));
            prizes[position] = 100;
        }
    }

    /** @return the wall and the totals as text */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < SIZE; i++) {
            String label = prizes[i] == PERUNA ? "P" : "$";
            text.append(String.format("%-7s", (i + 1) + ":" + label));
            if ((i + 1) % 5 == 0) {
                text.append(System.lineSeparator());
            }
        }
        return text + "Status [winnings: $" + winnings + ", Perunas: " + perunasFound + "]";
    }

    /** Prints the current state of the game. */
    public void displayBalloons() {
        System.out.println(this);
    }

    /** @return the number of the balloon that the player asks for */
    public int selectBalloon() {
        System.out.print("Selection: ");
        return console.nextInt();
    }

    /**
     * Reveals a balloon and updates the totals.
     * @param number the balloon, counted from 1
     */
    public void pop(int number) {
        switch (prizes[number - 1]) {
            case PERUNA:
                perunasFound++;
                System.out.println("Balloon " + number + " contained a Peruna.\n");
                break;
            default:
                winnings += prizes[number - 1];
                System.out.println("Balloon " + number + " contained $" + prizes[number - 1] + ".\n");
        }
    }

    /** @return whether the game is finished */
    public boolean isOver() {
        return false;
    }

    /** Builds a game and plays it. */
    public static void main(String[] args) {
        Pop1 game = new Pop1(new Scanner(System.in));
        while (!game.isOver()) {
            game.displayBalloons();
            game.pop(game.selectBalloon());
        }
    }
}
