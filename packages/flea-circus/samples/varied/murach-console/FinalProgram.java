// Penny Placeholder, 00041001
// Final Program
public class FinalProgram
{
    public static void main(String[] args)
    {
        System.out.println("Welcome to the Flea Circus Simulator");
        System.out.println();
        FinalMenu m = new FinalMenu();
        m.menu();
    }
}
