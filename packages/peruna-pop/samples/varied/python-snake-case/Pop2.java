// author: monty_madeup
// student_id: 31415926
import java.util.*;

public class Pop2 {
    static String[] balloon_list = new String[20];
    static boolean[] is_popped = new boolean[20];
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
        List<String> shown = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            shown.add(is_popped[i] ? balloon_list[i] : String.valueOf(i + 1));
        }
        print(shown);
        print("total_money = " + total_money + ", peruna_count = " + peruna_count);
    }

    static int selectBalloon() {
        // returns the number the user typed
        while (true) {
            print("enter a balloon number:");
            int num = input.nextInt();
            if (!(1 <= num && num <= 20)) {
                print("out of range");
            } else if (is_popped[num - 1]) {
                print("you did that one");
            } else {
                return num;
            }
        }
    }

    static void pop(int num) {
        // reveals the balloon and updates the score
        is_popped[num - 1] = true;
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
            if (peruna_count == 4) {
                break;
            }
        }
    }
}
