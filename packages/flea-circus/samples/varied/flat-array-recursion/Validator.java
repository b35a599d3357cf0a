package edu.nowhere.finalproject;

import java.util.Scanner;

public class Validator {

    Scanner in = new Scanner(System.in);

    public int getIntInRange(Scanner sc, String prompt, int min, int max) {
        System.out.print(prompt);
        if (sc.hasNextInt()) {
            int num = sc.nextInt();
            if (min <= num && num <= max) {
                return num;
            }
        }
        sc.nextLine();
        System.out.println("INVALID ENTRY (" + min + "-" + max + " only)");
        return getIntInRange(sc, prompt, min, max);
    }

    public boolean getYes(Scanner sc, String prompt) {
        System.out.print(prompt);
        String word = sc.next().toLowerCase();
        sc.nextLine();
        if (word.startsWith("y")) {
            return true;
        } else if (word.startsWith("n")) {
            return false;
        }
        System.out.println("INVALID ENTRY");
        return getYes(sc, prompt);
    }

    public static double getChance() {
        return Math.random();
    }
}
