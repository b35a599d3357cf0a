import java.util.Scanner;

public class Savings {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Deposit: ");
        double balance = keyboard.nextDouble();
        System.out.print("Interest in percent: ");
        double percent = keyboard.nextDouble();
        System.out.print("Years: ");
        int years = keyboard.nextInt();

        System.out.println("Year   Interest    Balance");
        for (int year = 1; year <= years; year++) {
            double interest = balance * percent / 100;
            balance += interest;
            System.out.printf("%4d %10.2f %10.2f%n", year, interest, balance);
        }
    }
}
