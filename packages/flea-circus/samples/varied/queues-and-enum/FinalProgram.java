public class FinalProgram {
    public static void main(String[] args) {
        new FinalMenu(new Validator()).menu();
    }
}
