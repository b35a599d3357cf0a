// Tobias Madeup | 50000102
public class FinalMenu
{
    private static final int QUIT = -1;
    private static final int LIMIT = 100000;

    // Keeps asking for rings until the sentinel is entered
    public void menu()
    {
        while (true)
        {
            Heading.display();
            int rings = Validator.readCount("Enter how many times to ring the bell (1-" + LIMIT + "), or " + QUIT + " to quit: ", LIMIT, QUIT);
            if (rings == QUIT)
            {
                System.out.println("\n~~ Thank You for Playing ~~");
                return;
            }
            FleaProject.playRound(rings);
        }
    }
}
