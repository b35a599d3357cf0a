//Deshawn Example 50000104
//final project - fleas
public class FinalProgram {
    public static void main(String[] args) {
        System.out.println("Step right up, step right up!!");
        FinalMenu.menu();
        System.out.println("Thank You for Playing");
    }
}
