// Tobias Madeup | 50000102 | Flea Circus
public class FinalProgram
{
    public static void main(String[] args)
    {
        new FinalMenu().menu();
    }
}
