/*
 * Prepared by:    Constance Pseudonym
 * Student number: 2000-0042
 */
package coursework;

import java.util.*;

public class Pop3 {
    private static final int PERUNA = 1, FROG = 2;
    private static final int[] schedule = new int[20];
    private static final Random LOT = new Random();
    private static final Scanner PLAYER = new Scanner(System.in);
    private static final boolean[] disclosed = new boolean[20];
    private static int sumAwarded = 0;
    private static int perunasToDate = 0;

    /** Allocates the prizes by lot. */
    private static void inflate() {
        List<Integer> pool = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            pool.add(PERUNA);
            pool.add(getBalloonValue());
        }
        for (int i = 0; i < 20; i++) schedule[i] = pool.remove(LOT.nextInt(pool.size()));
        schedule[LOT.nextInt(20)] = FROG;
    }

    /** Determines a random award. */
    private static int getBalloonValue() {
        return (LOT.nextInt(20) + 1) * 50;
    }

    /** Sets out the balloons and totals. */
    private static void displayBalloons() {
        String text = "The balloons stand as follows:\n";
        for (int i = 0; i < 20; i++) {
            String mark = "$";
            if (schedule[i] == PERUNA) mark = "P";
            if (schedule[i] == FROG) mark = "HF";
            if (!disclosed[i]) mark = Integer.toString(i + 1);
            text += "<" + mark + ">" + (i == 9 ? "\n" : " ");
        }
        System.out.println(text + "\n(a) Money to date: $" + sumAwarded + "\n(b) Perunas to date: " + perunasToDate);
    }

    /** Obtains the Player's nomination. */
    private static int selectBalloon() {
        System.out.print("Kindly nominate a balloon (1 to 20 inclusive): ");
        int nominee = PLAYER.nextInt();
        if (nominee >= 1 && nominee <= 20 && !disclosed[nominee - 1]) return nominee;
        System.out.println("Nomination " + nominee + " is inadmissible.");
        return selectBalloon();
    }

    /** Discloses the prize and amends the totals. */
    private static void pop(int number) {
        disclosed[number - 1] = true;
        int prize = schedule[number - 1];
        if (prize == PERUNA) {
            perunasToDate += 1;
            System.out.println("We regret that balloon " + number + " held a Peruna.");
            return;
        }
        if (prize == FROG) {
            sumAwarded = 0;
            System.out.println("All money is forfeit to the Horned Frog.");
            return;
        }
        sumAwarded += prize;
        System.out.println("Balloon " + number + " entitles you to $" + prize + ".");
    }

    /** Conducts the game. */
    public static void main(String[] args) {
        inflate();
        boolean inSession = true;
        while (inSession) {
            displayBalloons();
            pop(selectBalloon());
            inSession = perunasToDate < 4;
        }
        System.out.println("The game is concluded. Full and final winnings: $" + sumAwarded);
    }
}
