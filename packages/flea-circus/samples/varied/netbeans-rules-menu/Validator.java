package finalprogram;

import java.util.Scanner;

public class Validator {
    private static Scanner sc = new Scanner(System.in);

    public static int getInt(String prompt) {
        int i = 0;
        boolean isValid = false;
        while (isValid == false) {
            System.out.print(prompt);
            if (sc.hasNextInt()) {
                i = sc.nextInt();
                isValid = true;
            } else {
                System.out.println("Error! Invalid integer value. Try again.");
            }
            sc.nextLine(); // discard any other data entered on the line
        }
        return i;
    }

    public static int getInt(String prompt, int min, int max) {
        int i = getInt(prompt);
        while (i < min || i > max) {
            if (i < min)
                System.out.println("Error! Number must be greater than " + (min - 1) + ".");
            else
                System.out.println("Error! Number must be less than " + (max + 1) + ".");
            i = getInt(prompt);
        }
        return i;
    }

    public static int getRandom(int top) {
        return (int) (Math.random() * top) + 1;
    }
}
