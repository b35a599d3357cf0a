import java.util.Scanner;

public class Bill {
    public static void main(String[] args) {
        // TODO: ask for the price and the diners, and show the three amounts. Name the rate of the tip.
    }
}
