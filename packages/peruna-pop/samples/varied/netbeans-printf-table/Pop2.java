/*
 * Author: Morgan Example (student #00099911)
 * Lab 6, version 2
 */
package perunapop;

import java.util.Scanner;

public class Pop2 {

    private final int[] prize = new int[20];
    private final int[] used = new int[20];
    private int bank, ponies, turn;
    private final Scanner in = new Scanner(System.in);

    /**
     * Creates a game and plays it.
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Pop2 game = new Pop2();
        game.inflate();
        do {
            game.displayBalloons();
            int b = game.selectBalloon();
            game.pop(b);
        } while (game.turn < 20);
        System.out.printf("%nGAME OVER%nBalloons popped:\t%d%nFinal winnings:\t\t$%,.2f%n", game.turn, (double) game.bank);
    }

    /** Alternates the prizes and then mixes them up. */
    public void inflate() {
        for (int i = 0; i < prize.length; i++) {
            prize[i] = (i % 2 == 0) ? 100 : 1;
        }
        for (int k = 0; k < 200; k++) {
            int a = (int) (Math.random() * 20);
            int b = (int) (Math.random() * 20);
            int t = prize[a];
            prize[a] = prize[b];
            prize[b] = t;
        }
    }

    /** Prints the totals and a table of balloons. */
    public void displayBalloons() {
        System.out.printf("%nTurn %d\tBank: $%,.2f\tPerunas: %d%n", turn + 1, (double) bank, ponies);
        System.out.println("+----+----+----+----+----+");
        for (int row = 0; row < 4; row++) {
            for (int col = 0; col < 5; col++) {
                int i = row * 5 + col;
                String mark = prize[i] == 1 ? "P" : "$";
                if (used[i] == 0) mark = String.format("%02d", i + 1);
                System.out.printf("| %-3s", mark);
            }
            System.out.println("|\n+----+----+----+----+----+");
        }
    }

    /** Reads the number of the balloon to pop. */
    public int selectBalloon() {
        System.out.println("Enter balloon #:");
        int b = Integer.parseInt(in.nextLine().trim());
        if (b <= 0 || b >= 21) {
            System.out.println("ERROR: invalid balloon");
            return selectBalloon();
        }
        if (used[b - 1] == 1) {
            System.out.println("ERROR: you picked that before");
            return selectBalloon();
        }
        return b;
    }

    /** Reveals balloon b and updates the totals. */
    public void pop(int b) {
        turn++;
        used[b - 1] = 1;
        switch (prize[b - 1]) {
            case 1:
                ponies++;
                System.out.println("Result: PERUNA");
                break;
            default:
                bank += prize[b - 1];
                System.out.printf("Result: +$%,.2f%n", (double) prize[b - 1]);
        }
    }
}
