/** @author Pat Placeholder */
public class FinalMenu {
    private final FleaProject circus = new FleaProject();

    /** Runs the main menu. */
    public void menu() {
        char pick;
        do {
            new PlaceholderHeading().display();
            System.out.println("A) About\nR) Ring the bell\nX) Exit");
            pick = Validator.letter("Select: ", "ARX");
            if (pick == 'A') {
                System.out.println("900 fleas live on a 30 x 30 grid and jump when a bell rings.");
            } else if (pick == 'R') {
                int rings = Validator.number("Rings (max 100,000): ", 100_000);
                circus.reset();
                for (int i = 0; i < rings; i++) {
                    circus.ring();
                }
                circus.report();
            }
        } while (pick != 'X');
        System.out.println("*** Thank You for Playing ***");
    }
}
