import java.text.SimpleDateFormat;
import java.util.Date;

public class EjemploHeading {
    public static void mostrar() {
        System.out.println("o-o-o-o THE CIRCUS OF THE FLEAS o-o-o-o");
        System.out.println("Today we are in " + new SimpleDateFormat("dd/MM/yyyy").format(new Date()));
    }
}
