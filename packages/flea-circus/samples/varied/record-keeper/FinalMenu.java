public class FinalMenu {
   public static void menu() {
      int option = 1;
      while (option == 1) {
         Heading.top();
         option = Validator.check("Type 1 to play\nType 2 to exit\n", 1, 2);
         if (option == 1) new FleaProject(Validator.check("How many times should the bell ring?\n", 1, 100000));
      }
      System.out.println("Thank You for Playing :)");
   }
}
