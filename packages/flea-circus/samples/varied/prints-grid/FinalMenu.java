package finalproject;

public class FinalMenu {
  public static void menu() {
    int n;
    do {
      Heading.show();
      n = Validator.rings();
      if (n != -1) FleaProject.simulate(n);
    } while (n != -1);
    System.out.println("Thank You for Playing!!");
  }
}
