import java.util.Scanner;

public class Savings {
    public static void main(String[] args) {
        // TODO: ask the three questions, and print a row for each year.
    }
}
