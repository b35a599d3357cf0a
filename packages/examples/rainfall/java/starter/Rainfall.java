import java.util.Scanner;

public class Rainfall {
    public static void main(String[] args) {
        // TODO: read the days until -1, and show the three figures.
    }
}
