// A model-written sample: lists of Flea objects, a lettered menu, and pauses.
public class FinalProgram {
    public static void main(String[] args) throws Exception {
        Validator.line("Welcome! Press Enter to begin...");
        new FinalMenu().menu();
    }
}
