/** Text interface for the circus. */
public class FinalMenu {
    private static final int MIN_RINGS = 1;
    private static final int MAX_RINGS = 100_000;

    /** Shows the menu until the user quits. */
    public static void menu() {
        int shows = 0;
        boolean open = true;
        while (open) {
            PlaceholderHeading.print("Main Menu");
            System.out.println("  [S] Start a show");
            System.out.println("  [A] About the circus");
            System.out.println("  [Q] Quit");
            switch (Validator.getLetter("Select an option > ", "SAQ")) {
                case 'S' -> {
                    int rings = Validator.getInt("Number of bell rings > ", MIN_RINGS, MAX_RINGS);
                    FleaProject show = new FleaProject();
                    show.perform(rings);
                    shows++;
                    System.out.printf("%n--- Show #%d (%,d ring%s) ---%n", shows, rings, rings == 1 ? "" : "s");
                    System.out.println(show.report());
                }
                case 'A' -> System.out.println("Each square starts with a flea. When the bell rings they all hop next door.");
                default -> open = false;
            }
        }
        System.out.println("Thank You for Playing");
    }
}
