/** Talks to the user. */
public class FinalMenu {

    private static final int QUIT = -1;
    private static final int MAX_RINGS = 100_000;
    private int rings;

    /** Loops until the sentinel is entered. */
    public void menu() {
        ask();
        while (rings != QUIT) {
            FleaProject.run(rings);
            ask();
        }
    }

    private void ask() {
        SampleHeading.print();
        rings = Validator.getIntOrSentinel(Validator.INPUT,
                "Number of rings, 1 to 100,000 (or -1 to quit): ", 1, MAX_RINGS, QUIT);
    }
}
