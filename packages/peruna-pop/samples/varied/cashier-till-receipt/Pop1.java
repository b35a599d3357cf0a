// Name: Tilly Notreal
// Student ID: 00011122
import java.util.*;
public class Pop1 {
    static int[] stock = new int[20];
    static int till, perunas;
    static Scanner in = new Scanner(System.in);
    // serves the customer
    public static void main(String[] args) {
        inflate();
        while (true) {
            displayBalloons();
            pop(selectBalloon());
        }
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
            System.out.printf("|%3s %s", tag, i % 10 == 9 ? "|\n" : "");
        }
        System.out.println("SUBTOTAL ..... $" + till + ".00\nPERUNAS ...... " + perunas);
    }
    // asks for a balloon
    static int selectBalloon() {
        System.out.print("Next balloon please: ");
        int n = in.nextInt();
        return n;
    }
    // rings up the prize
    static void pop(int n) {
        int item = stock[n - 1];
        if (item == 1) { perunas++; System.out.println("*beep* Peruna"); }
        else { till += item; System.out.println("*beep* Cash $" + item + ".00"); }
    }
}
