import java.util.Scanner;
public class Validator {
    private static final Scanner SC = new Scanner(System.in);
    public static int getIntWithinRange(String prompt, int min, int max) {
        while (true) {
            System.out.print(prompt);
            if (SC.hasNextInt()) { int v = SC.nextInt(); SC.nextLine(); if (v >= min && v <= max) return v; System.out.println("Error! Out of range."); }
            else { SC.nextLine(); System.out.println("Error! Invalid integer value."); }
        }
    }
    public static int getRandomIntWithinRange(int min, int max) { return (int) (Math.random() * (max - min + 1)) + min; }
}
