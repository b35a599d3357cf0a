import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Scanner;

public class Stock {
    private static final int ENOUGH = 5;

    public static void main(String[] args) throws FileNotFoundException {
        int total = 0;
        try (Scanner stock = new Scanner(new File("stock.txt"));
                PrintWriter order = new PrintWriter("order.txt")) {
            while (stock.hasNext()) {
                String item = stock.next();
                int left = stock.nextInt();
                total += left;
                if (left < ENOUGH) {
                    order.println(item);
                }
            }
        }
        System.out.println("Things in stock: " + total);
    }
}
