public class FinalProgram {
    public static void main(String[] args) {
        Heading.display("Flea Circus");
        FinalMenu.menu();
    }
}
