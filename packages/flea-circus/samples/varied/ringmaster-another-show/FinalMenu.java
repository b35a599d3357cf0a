public class FinalMenu
{
  void menu()
  {
    do
    {
      new NobodyHeading().banner();
      System.out.println("How many times shall I ring the bell?");
      new FleaProject().perform(Validator.rings());
      System.out.println("Another show? (y/n)");
    } while (Validator.yes());
    System.out.println("Thank You for Playing, you've been wonderful!");
  }
}
