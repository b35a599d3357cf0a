public class FinalMenu {
    private static final String[] OPTIONS = {"[H]elp", "[S]imulate", "e[X]it"};

    public void menu() throws Exception {
        Heading.show();
        for (String option : OPTIONS) System.out.println("  " + option);
        String choice = Validator.line("> ").toUpperCase();
        if (choice.equals("X")) {
            System.out.println("~ Thank You For Playing ~");
            return;
        }
        if (choice.equals("H")) System.out.println("900 fleas jump when the bell rings.");
        if (choice.equals("S")) {
            int rings = Validator.rings();
            if (rings > 0) {
                FleaProject circus = new FleaProject();
                circus.ring(rings);
                Validator.line("Done. Press Enter to see the results.");
                circus.print();
            }
        }
        menu();
    }
}
