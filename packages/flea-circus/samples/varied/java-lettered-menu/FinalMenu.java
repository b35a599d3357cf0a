public class FinalMenu {
    public void menu() {
        String pick;
        do {
            OkaforHeading.print();
            System.out.println("(R)ing the bell\n(Q)uit");
            pick = Validator.getLetter("==> ");
            if (pick.equals("R")) FleaProject.playRound(Validator.getIntWithinRange("Number of dings: ", 1, 100000));
        } while (!pick.equals("Q"));
        System.out.println("Thank You for Playing!");
    }
}
