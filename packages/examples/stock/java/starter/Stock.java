import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Scanner;

public class Stock {
    public static void main(String[] args) throws FileNotFoundException {
        // TODO: read stock.txt, show the total, and write order.txt.
    }
}
