/*
 * Name: DeShawn Carter
 * Student id: 51177203
 */
import java.util.*;
public class Pop1 {
    static Scanner keyboard = new Scanner(System.in);
    static Integer[] balloons = new Integer[20];
    static int money = 0;
    static int perunaCount = 0;
    // Starts the game and takes turns.
    public static void main(String[] args) throws Exception {
        inflate();
        boolean playing = true;
        while (playing) {
            displayBalloons();
            pop(selectBalloon());
            Thread.sleep(750);
        }
    }
    // Deals the prizes.
    public static void inflate() {
        Arrays.fill(balloons, 1);
        for (int i = 0; i < 10; i++) balloons[i] = 100;
        Collections.shuffle(Arrays.asList(balloons));
    }
    // Lists the balloons.
    public static void displayBalloons() {
        String[] shown = new String[20];
        for (int i = 0; i < 20; i++) {
            shown[i] = balloons[i] > 1 ? "$" : "P";
        }
        System.out.println("Balloons: " + Arrays.toString(shown));
        System.out.println("So far " + perunaCount + " Perunas have been found and $" + money + " has been won.");
    }
    // Asks the player.
    public static int selectBalloon() {
        int n;
            System.out.println("Which one would you like to pop next?");
            n = keyboard.nextInt();
        return n;
    }
    // Pops one balloon.
    public static void pop(int number) {
        int inside = balloons[number - 1];
        if (inside > 1) { money = money + inside; System.out.println("Inside was: $" + inside); }
        else { perunaCount++; System.out.println("Inside was: P"); }
    }
}
