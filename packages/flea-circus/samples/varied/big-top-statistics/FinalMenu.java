public class FinalMenu {
    private static final int FEWEST = 1, MOST = 100_000;
    private int shows;

    public void menu() {
        boolean open = true;
        while (open) {
            FakerlyHeading.banner();
            System.out.println("  [A] About the circus");
            System.out.println("  [P] Play - ring that bell!");
            System.out.println("  [Q] Quit");
            switch (Validator.letter("Pick your destiny >> ", "APQ")) {
                case 'A' -> System.out.println("Every flea hops one square per ring. Based on Project Euler 213!");
                case 'P' -> {
                    int rings = Validator.number(String.format("How many times shall the bell toll? [%d-%,d] >> ", FEWEST, MOST), FEWEST, MOST);
                    FleaProject.perform(rings, ++shows);
                }
                default -> open = false;
            }
        }
        System.out.printf("You watched %d show%s.%n", shows, shows == 1 ? "" : "s");
        System.out.println("~*~ Thank You for Playing ~*~");
    }
}
