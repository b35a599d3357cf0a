import java.util.Scanner;

public class Wind {
    public static void main(String[] args) {
        // TODO: ask for the speed, and name the wind.
    }
}
