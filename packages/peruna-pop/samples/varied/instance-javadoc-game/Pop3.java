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

public class Pop3 {
    private static final int SIZE = 20;
    private static final int PERUNA = 0;
    private static final int FROG = -1;

    private final int[] prizes = new int[SIZE];
    private final boolean[] popped = new boolean[SIZE];
    private final Random generator = new Random();
    private final Scanner console;
    private int winnings;
    private int perunasFound;

    /** Creates a game that reads from the given console. */
    public Pop3(Scanner console) {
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
            prizes[position] = getBalloonValue();
        }
        prizes[generator.nextInt(SIZE)] = FROG;
    }

    /** @return a random multiple of 50 between 50 and 1000 */
    private int getBalloonValue() {
        return (generator.nextInt(20) + 1) * 50;
    }

    /** @return the wall and the totals as text */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < SIZE; i++) {
            String label = prizes[i] == PERUNA ? "P" : prizes[i] == FROG ? "F" : "$";
            text.append(String.format("%-7s", popped[i] ? "<" + label + ">" : "<" + (i + 1) + ">"));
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
        while (true) {
            System.out.print("Selection: ");
            int number = console.nextInt();
            try {
                if (!popped[number - 1]) {
                    return number;
                }
                System.out.println("Balloon " + number + " is no longer available.");
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println("No such balloon exists.");
            }
        }
    }

    /**
     * Reveals a balloon and updates the totals.
     * @param number the balloon, counted from 1
     */
    public void pop(int number) {
        popped[number - 1] = true;
        switch (prizes[number - 1]) {
            case PERUNA:
                perunasFound++;
                System.out.println("Balloon " + number + " contained a Peruna.\n");
                break;
            case FROG:
                winnings = 0;
                System.out.println("Balloon " + number + " contained the Horned Frog. Winnings forfeited.\n");
                break;
            default:
                winnings += prizes[number - 1];
                System.out.println("Balloon " + number + " contained $" + prizes[number - 1] + ".\n");
        }
    }

    /** @return whether the game is finished */
    public boolean isOver() {
        return perunasFound >= 4;
    }

    /** Builds a game and plays it. */
    public static void main(String[] args) {
        Pop3 game = new Pop3(new Scanner(System.in));
        while (!game.isOver()) {
            game.displayBalloons();
            game.pop(game.selectBalloon());
        }
        game.displayBalloons();
        System.out.println("Session complete. Final payout: $" + game.winnings);
    }
}
