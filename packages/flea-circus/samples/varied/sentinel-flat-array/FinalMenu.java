public class FinalMenu {
  private static final int QUIT = -999;

  public static void menu() {
    for (;;) {
      Heading.show();
      int rings = Validator.ringsOr(QUIT, "Bell rings (1-100000, or " + QUIT + " to quit): ");
      if (rings == QUIT) break;
      FleaProject.simulate(rings);
    }
    System.out.println("Thank You for Playing :)");
  }
}
