public class FinalMenu {
    static final int QUIT = -1;
    static final int MOST = 100000;

    static void menu() {
        Heading.heading();
        int n = Validator.rings("Enter rings (1-100000) or -1 to quit: ");
        if (n == QUIT) {
            System.out.println("Thank You for Playing");
        } else {
            FleaProject.run(n);
            menu();
        }
    }
}
