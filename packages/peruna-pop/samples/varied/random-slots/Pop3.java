// Name: Tilly Testcase
// Student ID: 00000011
import java.util.*;

public class Pop3 {
    static int[] balloons = new int[20];
    static boolean[] popped = new boolean[20];
    static int money = 0, perunas = 0;
    static Scanner scan = new Scanner(System.in);
    static Random rand = new Random();

    // runs the game
    public static void main(String[] args) {
        System.out.println("Welcome to Peruna Pop! Pony up!");
        inflate();
        while (perunas < 4) {
            displayBalloons();
            pop(selectBalloon());
        }
        System.out.println("Thats 4 Perunas, game over! You won $" + money);
    }

    // puts 10 perunas in random spots, the rest is money
    public static void inflate() {
        int placed = 0;
        while (placed < 10) {
            int spot = rand.nextInt(20);
            if (balloons[spot] == 0) {
                balloons[spot] = 1;
                placed++;
            }
        }
        for (int i = 0; i < 20; i++) {
            if (balloons[i] == 0) balloons[i] = getBalloonValue();
        }
        balloons[rand.nextInt(20)] = -1; // frog
    }

    // random prize 50 to 1000
    public static int getBalloonValue() {
        return (rand.nextInt(20) + 1) * 50;
    }

    // prints the balloons and score
    public static void displayBalloons() {
        for (int i = 0; i < 20; i++) {
            if (!popped[i]) System.out.print((i + 1) + " ");
            else if (balloons[i] == 1) System.out.print("P ");
            else if (balloons[i] == -1) System.out.print("F ");
            else System.out.print("$ ");
        }
        System.out.println("\nYou have $" + money + " and " + perunas + " Perunas.");
    }

    // gets the users pick
    public static int selectBalloon() {
        System.out.println("Which balloon would you like to pop?");
        int n = scan.nextInt();
        while (n < 1 || n > 20 || popped[n - 1]) {
            System.out.println("Invalid choice, pick again:");
            n = scan.nextInt();
        }
        return n;
    }

    // pops it and adds to the totals
    public static void pop(int n) {
        popped[n - 1] = true;
        if (balloons[n - 1] == 1) {
            System.out.println("Sorry, you got a Peruna");
            perunas++;
        } else if (balloons[n - 1] == -1) {
            System.out.println("Oh no, the TCU Horned Frog stole your money!");
            money = 0;
        } else {
            System.out.println("Congrats you found $" + balloons[n - 1]);
            money += balloons[n - 1];
        }
    }
}
