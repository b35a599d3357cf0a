import java.util.Scanner;

public class Wind {
    public static void main(String[] args) {
        System.out.print("Wind speed in km/h: ");
        int speed = new Scanner(System.in).nextInt();
        System.out.println("Forecast: " + nameOf(speed));
    }

    private static String nameOf(int speed) {
        if (speed < 2) {
            return "calm";
        } else if (speed < 50) {
            return "breeze";
        } else if (speed < 89) {
            return "gale";
        }
        return "storm";
    }
}
