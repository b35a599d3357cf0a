import java.util.Scanner;

public class Rainfall {
    private static final int STOP = -1;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int days = 0;
        int total = 0;
        int most = 0;
        int rain = askRain(keyboard);
        while (rain != STOP) {
            days++;
            total += rain;
            most = Math.max(most, rain);
            rain = askRain(keyboard);
        }

        if (days == 0) {
            System.out.println("There were no days.");
        } else {
            System.out.println("Total: " + total);
            System.out.println("Most: " + most);
            System.out.printf("Average: %.1f%n", (double) total / days);
        }
    }

    private static int askRain(Scanner keyboard) {
        System.out.print("Rain in mm, or " + STOP + " to stop: ");
        return keyboard.nextInt();
    }
}
