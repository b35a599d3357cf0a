public class FinalMenu {
    public static void menu() {
        while (true) {
            System.out.println("\nMAIN MENU\n  A. Play\n  B. Quit");
            String c = Validator.line("Enter your choise: ");
            if (c.equalsIgnoreCase("B")) break;
            if (!c.equalsIgnoreCase("A")) { System.out.println("Not an option"); continue; }
            FleaProject p = new FleaProject();
            p.start(Validator.number("Bell rings (1 to 100000): ", 1, 100000));
        }
        System.out.println("Thank You For Playing.");
    }
}
