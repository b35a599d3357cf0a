// Tilly Testcase 00000011
public class FinalMenu {
    static final int MAX_RINGS = 100000;

    // shows the menu until they leave
    public static void menu() {
        while (true) {
            Heading.print();
            System.out.println("[1] Start the show\n[2] Leave the tent");
            if (Validator.getInt("Option: ", 1, 2) == 2) break;
            FleaProject.playRound(Validator.getInt("Number of bell rings: ", 1, MAX_RINGS));
        }
        System.out.println("Thank You for Playing");
    }
}
