// Name: Tilly Notreal
// Student ID: 00011122
import java.util.*;
public class Pop2 {
    static int[] stock = new int[20];
    static boolean[] sold = new boolean[20];
    static int till, perunas;
    static Scanner in = new Scanner(System.in);
    // serves the customer
    public static void main(String[] args) {
        inflate();
        while (perunas < 4) {
            displayBalloons();
            pop(selectBalloon());
        }
        System.out.println("TOTAL WON $" + till + ".00\nPLEASE CALL AGAIN");
    }
    // all Perunas (1) first, then money goes in ten of them
    static void inflate() {
        Arrays.fill(stock, 1);
        int done = 0;
        while (done < 10) {
            int k = (int) (Math.random() * 20);
            if (stock[k] == 1) { stock[k] = 100; done++; }
        }
    }
    // prints the shelf and the subtotal
    static void displayBalloons() {
        for (int i = 0; i < 20; i++) {
            String tag = stock[i] == 1 ? "P" : "$";
            if (!sold[i]) tag = "" + (i + 1);
            System.out.printf("|%3s %s", tag, i % 10 == 9 ? "|\n" : "");
        }
        System.out.println("SUBTOTAL ..... $" + till + ".00\nPERUNAS ...... " + perunas);
    }
    // asks for a balloon
    static int selectBalloon() {
        System.out.print("Next balloon please: ");
        int n = in.nextInt();
        while (n < 1 || n > 20 || sold[n - 1]) {
            System.out.print("Unexpected item. Scan another: ");
            n = in.nextInt();
        }
        return n;
    }
    // rings up the prize
    static void pop(int n) {
        sold[n - 1] = true;
        int item = stock[n - 1];
        if (item == 1) { perunas++; System.out.println("*beep* Peruna"); }
        else { till += item; System.out.println("*beep* Cash $" + item + ".00"); }
    }
}
