// Marcus Oyelaran 48213377
// Peruna pop part 2
import java.util.*;
public class Pop2 {
    static int[] wall = new int[20];
    static boolean[] gone = new boolean[20];
    static int cash, ponies;
    static Scanner sc = new Scanner(System.in);
    // main loop
    public static void main(String[] args) {
        System.out.println("Step right up! 20 balloons, 10 with $$$!");
        inflate();
        while (ponies < 4) {
            displayBalloons();
            pop(selectBalloon());
        }
        System.out.println("Thats 4 ponies, your out! You leave with " + cash + " dollars");
    }
    // puts the prizes in
    static void inflate() {
        int placed = 0;
        while (placed < 10) {
            int i = (int) (Math.random() * 20);
            if (wall[i] == 0) { wall[i] = 1; placed++; }
        }
        for (int i = 0; i < 20; i++) if (wall[i] == 0) wall[i] = 100;
    }
    // draws the wall
    static void displayBalloons() {
        System.out.println("Ponies found.....: " + ponies);
        System.out.println("Cash.............: " + cash + " dollars");
        for (int i = 0; i < 20; i++) {
            String s = wall[i] == 1 ? "P" : "$";
            if (!gone[i]) s = "" + (i + 1);
            System.out.print("(" + s + ")\t");
            if (i % 4 == 3) System.out.println("\n |\t |\t |\t |");
        }
    }
    // gets the choice
    static int selectBalloon() {
        System.out.print("Throw your dart at: ");
        int n = sc.nextInt();
        while (n < 1 || n > 20 || gone[n - 1]) {
            System.out.print("Missed! Try agian: ");
            n = sc.nextInt();
        }
        return n;
    }
    // pops it
    static void pop(int n) {
        gone[n - 1] = true;
        int p = wall[n - 1];
        if (p == 1) { ponies++; System.out.println("BANG! Neigh... a pony. No money for you."); }
        else { cash += p; System.out.println("BANG! " + p + " dollars, no pony!"); }
    }
}
