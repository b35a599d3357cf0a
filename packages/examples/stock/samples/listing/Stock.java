import java.io.*;
import java.nio.file.*;

public class Stock {
    public static void main(String[] args) throws IOException {
        BufferedWriter out = new BufferedWriter(new FileWriter("order.txt"));
        int sum = 0;
        for (String line : Files.readAllLines(Path.of("stock.txt"))) {
            String[] parts = line.split(" ");
            int n = Integer.parseInt(parts[1]);
            System.out.println("Read " + n + " x " + parts[0]);
            sum += n;
            if (n <= 4) out.write(parts[0] + "\r\n");
        }
        out.close();
        System.out.println("We have " + sum + " items.");
    }
}
