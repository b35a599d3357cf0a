// Tobias Madeup | 50000102
public class Heading
{
    public static void display()
    {
        System.out.println("Flea Circus Simulator :: T. Madeup :: " + java.time.LocalDate.now());
    }
}
