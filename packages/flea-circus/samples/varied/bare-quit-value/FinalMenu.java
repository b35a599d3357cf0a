public class FinalMenu {
  static void menu() {
    for (;;) {
      Heading.show();
      int n = Validator.get("rings (-1 quits): ");
      if (n == -1) break;
      FleaProject.go(n);
    }
    System.out.println("Thank You for Playing");
  }
}
