package circus;

public class FinalMenu {
    public static void menu() {
        String name = Validator.text("What is your name? ");
        while (true) {
            Heading.print();
            int n = Validator.number(name + ", how many times shall the bell ring? (0 to quit) ", 0, 100000);
            if (n == 0) {
                System.out.println("Thank you for playing, " + name);
                System.exit(0);
            }
            new FleaProject().simulate(n);
        }
    }
}
