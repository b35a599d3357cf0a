public class FinalMenu {
    public static void menu() {
        int option;
        do {
            Heading h = new Heading();
            h.printHeading();
            System.out.println("Press 1 to play");
            System.out.println("Press 0 to leave the tent");
            option = Validator.number(0, 1);
            if (option == 1) {
                System.out.println("Ringmaster, how many rings? (max 100000)");
                int rings = Validator.number(1, 100000);
                FleaProject.setup();
                System.out.println("Ding ding...");
                while (rings > 0) {
                    FleaProject.bell();
                    rings--;
                }
                FleaProject.printGrid();
                FleaProject.printStats();
            }
        } while (option != 0);
    }
}
