import java.util.Scanner;

public class Bill {
    private static final double TIP_RATE = 0.15;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Price of the meal: ");
        double price = keyboard.nextDouble();
        System.out.print("Number of diners: ");
        int diners = keyboard.nextInt();

        double tip = price * TIP_RATE;
        double total = price + tip;
        double share = total / diners;
        System.out.printf("Tip: $%.2f%n", tip);
        System.out.printf("Total: $%.2f%n", total);
        System.out.printf("Each pays: $%.2f%n", share);
    }
}
