public class FinalMenu {
  boolean done = false;
  FleaProject game = new FleaProject();

  public void menu() {
    while (done != true) {
      Heading.heading();
      System.out.println("P - Play");
      System.out.println("Q - Quit");
      char letter = Validator.getLetter(Validator.scan, "Type a letter: ", "PQ");
      if (letter == 'P') {
        game.setRings(Validator.getInt(Validator.scan, "how many times do you want the bell rung? ", 1, 100000));
        game.setUp();
        game.go();
        game.printGrid();
        game.printAnswers();
      }
      else {
        done = true;
      }
    }
    System.out.println("Thank You for Playing :)");
  }
}
