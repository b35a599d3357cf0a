// Name: Tilly Testcase
// Student ID: 00000011
import java.util.*;

public class Pop1 {
    static int[] balloons = new int[20];
    static int money = 0, perunas = 0;
    static Scanner scan = new Scanner(System.in);
    static Random rand = new Random();

    // runs the game
    public static void main(String[] args) {
        System.out.println("Welcome to Peruna Pop! Pony up!");
        inflate();
        while (true) {
            displayBalloons();
            pop(selectBalloon());
        }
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
            if (balloons[i] == 0) balloons[i] = 100;
        }
    }

    // prints the balloons and score
    public static void displayBalloons() {
        for (int i = 0; i < 20; i++) {
            if (balloons[i] == 1) System.out.print("P ");
            else System.out.print("$ ");
        }
        System.out.println("\nYou have $" + money + " and " + perunas + " Perunas.");
    }

    // gets the users pick
    public static int selectBalloon() {
        System.out.println("Which balloon would you like to pop?");
        int n = scan.nextInt();
        return n;
    }

    // pops it and adds to the totals
    public static void pop(int n) {
        if (balloons[n - 1] == 1) {
            System.out.println("Sorry, you got a Peruna");
            perunas++;
        } else {
            System.out.println("Congrats you found $" + balloons[n - 1]);
            money += balloons[n - 1];
        }
    }
}
