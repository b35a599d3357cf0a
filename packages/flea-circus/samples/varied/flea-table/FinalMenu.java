// Ned Notreal, final exam program
public class FinalMenu {
    public static void menu(Validator v) {
        int round = 0;
        boolean more = true;
        while (more) {
            round++;
            Heading.top(round);
            FleaProject p = new FleaProject(v);
            p.jumpAll(v.askRings("Bell rings for this round --> "));
            p.printAnswer();
            more = v.askYes("Another round? yes/no --> ");
        }
        System.out.println("You played " + round + " round(s). Thank You for Playing.");
    }
}
