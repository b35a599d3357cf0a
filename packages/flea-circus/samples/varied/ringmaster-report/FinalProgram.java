/**
 * Final project: The Flea Circus.
 * @author Imogen Placeholder (ID 50000101)
 */
public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu.menu();
    }
}
