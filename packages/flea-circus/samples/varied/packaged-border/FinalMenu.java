package finalproject;
public class FinalMenu {
  static final int MAX_RINGS = 100000;
  static int round = 0;
  public static void menu() {
    round++;
    FakersonHeading.show();
    System.out.println("ROUND " + round);
    FleaProject.play(Validator.range("Number of times the bell is rang:", 1, MAX_RINGS));
    if (Validator.range("Press 1 for another round or 2 to leave the circus", 1, 2) == 1) menu();
    else System.out.println("You played " + round + " round(s). Thank You for Playing, come back soon");
  }
}
