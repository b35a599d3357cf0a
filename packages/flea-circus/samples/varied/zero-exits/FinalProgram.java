public class FinalProgram {
    public static void main(String[] args) {
        System.out.println("Step right up, step right up!");
        FinalMenu.menu();
    }
}
