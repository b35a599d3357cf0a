public class FinalMenu {
    static void menu() {
        while (true) {
            Heading.print();
            if (Validator.ask("[1] New census  [2] Quit\nOption: ", 2) == 2) break;
            FleaProject.playRound(Validator.ask("Rings required: ", 100000));
        }
        System.out.println("Thank You for Playing");
    }
}
