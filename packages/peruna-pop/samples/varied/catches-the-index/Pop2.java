import java.util.ArrayList;
import java.util.Scanner;

// Author: Yusuf Karadeniz, ID 49002761
// Peruna Pop part 2

public class Pop2 {

    public static final int SIZE = 20;
    private static char[] hidden = new char[SIZE];
    private static boolean[] stillUp = new boolean[SIZE];
    private static int[] score = {0, 0};
    private static Scanner kb = new Scanner(System.in);

    // plays until the wall is empty
    public static void main(String[] args) {
        System.out.print("Whats your name? ");
        String name = kb.nextLine();
        System.out.println("Hi " + name + "!");
        inflate();
        int left = SIZE;
        while (left > 0) {
            displayBalloons();
            System.out.println(left + " balloons remaining");
            int choice = selectBalloon();
            try {
                if (stillUp[choice - 1]) {
                    pop(choice);
                    left--;
                } else {
                    System.out.println("Nothing there but string.");
                }
            } catch (ArrayIndexOutOfBoundsException e) {
                System.err.println("You missed the wall!");
            }
        }
        System.out.println("All gone. Total = " + score[0]);
    }

    // draws prizes out of a bag
    private static void inflate() {
        ArrayList<Character> bag = new ArrayList<>();
        for (int i = 0; i < 10; i++) { bag.add('$'); bag.add('P'); }
        for (int i = 0; i < SIZE; i++) {
            hidden[i] = bag.remove((int) (Math.random() * bag.size()));
            stillUp[i] = true;
        }
    }

    // board and score
    private static void displayBalloons() {
        String s = "";
        for (int i = 0; i < SIZE; i++) {
            s += (stillUp[i] ? "" + (i + 1) : "" + hidden[i]) + "\t";
            if (i % 5 == 4) s += "\n";
        }
        System.out.print(s);
        System.out.println("Total money earned is " + score[0]);
        System.out.println("Total number of Peruna's is " + score[1]);
    }

    // reads a number
    private static int selectBalloon() {
        System.out.println("Enter the number of the balloon that you would like to pop:");
        return kb.nextInt();
    }

    // reveals a prize
    private static void pop(int number) {
        stillUp[number - 1] = false;
        System.out.println("Inside: " + hidden[number - 1]);
        if (hidden[number - 1] == '$') score[0] += 100;
        else score[1]++;
    }
}
