public class FinalMenu {
    static final int MINIMO = 1;
    static final int MAXIMO = 100000;

    public static void menu() {
        boolean otraVez = true;
        while (otraVez == true) {
            EjemploHeading.mostrar();
            System.out.println("Please, how many times you want that the bell sounds? (since 1 until 100000)");
            int veces = Validator.pedirEntero(MINIMO, MAXIMO);
            FleaProject.playRound(veces);
            System.out.println("Do you wish make other round? Write yes or no please");
            otraVez = Validator.pedirSiNo();
        }
        System.out.println("Thank You for Playing, have a good day!");
    }
}
