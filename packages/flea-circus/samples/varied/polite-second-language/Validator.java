import java.util.Random;
import java.util.Scanner;

public class Validator {
    static Scanner teclado = new Scanner(System.in);
    static Random azar = new Random();

    public static int pedirEntero(int min, int max) {
        int numero = min - 1;
        while (numero < min || numero > max) {
            try {
                numero = Integer.valueOf(teclado.nextLine().trim());
            } catch (NumberFormatException e) {
                numero = min - 1;
            }
            if (numero < min || numero > max) {
                System.out.println("Excuse me, this is not possible. Introduce other time the number of rings:");
            }
        }
        return numero;
    }

    public static boolean pedirSiNo() {
        String r = teclado.nextLine().trim().toLowerCase();
        while (!r.startsWith("y") && !r.startsWith("n")) {
            System.out.println("I no understand. Only yes or no:");
            r = teclado.nextLine().trim().toLowerCase();
        }
        return r.startsWith("y");
    }

    public static int aleatorio(int min, int max) {
        return min + azar.nextInt(max - min + 1);
    }
}
