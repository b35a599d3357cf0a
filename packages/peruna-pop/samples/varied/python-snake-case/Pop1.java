// author: monty_madeup
// student_id: 31415926
import java.util.*;

public class Pop1 {
    static String[] balloon_list = new String[20];
    static int total_money = 0;
    static int peruna_count = 0;
    static Scanner input = new Scanner(System.in);

    static void print(Object thing) {
        // prints a line, like in python
        System.out.println(thing);
    }

    static void inflate() {
        // fills the list half and half and shuffles it
        Arrays.fill(balloon_list, 0, 10, "$");
        Arrays.fill(balloon_list, 10, 20, "P");
        Collections.shuffle(Arrays.asList(balloon_list));
    }

    static void displayBalloons() {
        // shows the list and the score
        print(Arrays.toString(balloon_list));
        print("total_money = " + total_money + ", peruna_count = " + peruna_count);
    }

    static int selectBalloon() {
        // returns the number the user typed
        print("enter a balloon number:");
        return input.nextInt();
    }

    static void pop(int num) {
        // reveals the balloon and updates the score
        String item = balloon_list[num - 1];
        if (item.equals("P")) {
            print("balloon " + num + " -> peruna :(");
            peruna_count += 1;
        } else {
            int amount = 100;
            print("balloon " + num + " -> " + amount + " dollars :)");
            total_money += amount;
        }
        print("");
    }

    public static void main(String[] args) {
        // game loop
        inflate();
        while (true) {
            displayBalloons();
            int choice = selectBalloon();
            pop(choice);
        }
    }
}
