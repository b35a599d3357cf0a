package lab6;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

/**
 * @author Devontae Notreal (47770002)
 * Peruna Pop v2
 */
public class Pop2 {
    private int[] wall = new int[21]; // dont use 0
    private boolean[] gone = new boolean[21];
    private double bank;
    private int ponies;
    private int turn = 1;
    private Scanner in = new Scanner(System.in);

    /** makes a game and plays it */
    public static void main(String[] args) {
        Pop2 game = new Pop2();
        game.inflate();
        System.out.println("Welcom to Peruna Pop. Hit enter to start");
        game.in.nextLine();
        do {
            game.displayBalloons();
            game.pop(game.selectBalloon());
            game.turn++;
        } while (game.turn <= 20);
        System.out.printf("%nThe End. Final winings: $%,.2f%n", game.bank);
    }

    /** TA said we could use shuffle */
    public void inflate() {
        ArrayList<Integer> bag = new ArrayList<Integer>();
        for (int i = 0; i < 10; i++) {
            bag.add(1);
            bag.add(100);
        }
        Collections.shuffle(bag);
        for (int i = 1; i <= 20; i++) wall[i] = bag.get(i - 1);
    }

    /** draws the board */
    public void displayBalloons() {
        System.out.println("\n======== Turn " + turn + " ========");
        for (int i = 1; i <= 20; i++) {
            String face = wall[i] == 1 ? "P" : "$";
            if (!gone[i]) face = (i < 10 ? "0" : "") + i;
            System.out.printf("| %-2s ", face);
            if (i % 5 == 0) System.out.println("|");
        }
        System.out.printf("Bank.......$%,.2f%n", bank);
        System.out.println("Perunas...." + ponies);
    }

    /** gets the choice */
    public int selectBalloon() {
        while (true) {
            System.out.println("Please chose a baloon:");
            try {
                int c = Integer.parseInt(in.nextLine().trim());
                if (c > 20 || c < 1) System.out.println("ERROR 1 to 20 only");
                else if (gone[c]) System.out.println("ERROR " + c + " is allready popped");
                else return c;
            } catch (NumberFormatException e) {
                System.out.println("ERROR not a number");
            }
        }
    }

    /** pops */
    public void pop(int c) {
        gone[c] = true;
        switch (wall[c]) {
        case 1: ponies++; System.out.println("Baloon " + c + " had a Peruna."); break;
        default: bank += wall[c]; System.out.println("Baloon " + c + " had " + wall[c] + " dollars.");
        }
    }

    /** for testing */
    public void cheat() {
        for (int x : wall) System.out.print(x + " ");
    }
}
