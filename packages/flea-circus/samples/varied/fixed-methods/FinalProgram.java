// Tilly Testcase 00000011
public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu.menu();
    }
}
