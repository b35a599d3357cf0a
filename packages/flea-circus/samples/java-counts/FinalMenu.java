import java.util.Scanner;

public class FinalMenu {
    static final int LIMIT = 100000;

    public void Menu() {
        Scanner sc = new Scanner(System.in);
        FleaProject.setUp();
        String choice = "y";
        while (choice.equalsIgnoreCase("y")) {
            SampleHeading.getHeading("Final Project");
            int rings = Validator.getInt(sc, "Enter the number of bell rings (1-100000): ", 1, LIMIT);
            FleaProject.run(rings);
            choice = Validator.getString(sc, "Continue? (y/n): ");
        }
        System.out.println("THANK YOU FOR PLAYING!");
    }
}
