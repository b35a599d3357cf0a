public class FinalMenu {
    private static final int MOST = 100_000;
    public static void menu() {
        while (true) {
            Heading.show();
            int n = Validator.getIntWithinRange("Enter bell rings, or -1 to leave the tent: ", -1, MOST);
            if (n == -1) break;
            if (n == 0) { System.out.println("Ring it at least once."); continue; }
            FleaProject.playRound(n);
        }
        System.out.println("~ Thank You for Playing ~");
    }
}
