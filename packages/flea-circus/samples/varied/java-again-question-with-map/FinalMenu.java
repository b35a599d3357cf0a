public class FinalMenu {
    public static void menu() {
        do {
            Heading.show();
            FleaProject.playRound(Validator.getIntWithinRange("How many times should the ringmaster ring? ", 1, 100000));
        } while (Validator.yes("Encore? (yes/no) "));
        System.out.println("Thank You for Playing");
    }
}
