// author: monty_madeup
// student_id: 31415926
import java.util.*;

public class Pop3 {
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
        balloon_list[new Random().nextInt(20)] = "H";
    }

    static int getBalloonValue() {
        // random.choice(range(50, 1001, 50))
        List<Integer> options = new ArrayList<>();
        for (int v = 50; v < 1001; v += 50) {
            options.add(v);
        }
        return options.get(new Random().nextInt(options.size()));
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
        } else if (item.equals("H")) {
            print("balloon " + num + " -> horned frog, money reset");
            total_money = 0;
        } else {
            int amount = getBalloonValue();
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
                print("thats 4 perunas. final winnings = " + total_money);
                break;
            }
        }
    }
}
