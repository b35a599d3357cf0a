// Ned Notreal, final exam program
public class FinalProgram {
    public static void main(String[] args) {
        Validator v = new Validator();
        FinalMenu.menu(v);
    }
}
