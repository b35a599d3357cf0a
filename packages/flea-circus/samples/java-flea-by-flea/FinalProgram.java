// A model-written sample: each flea makes all its jumps in turn, on a padded grid that is wiped
// before the results are printed.
public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu.menu();
    }
}
