public class FinalMenu {
   public static void menu() {
      Heading.heading();
      System.out.println("Press 1 to play or 0 to exit");
      int x = Validator.check(0, 1);
      if (x == 1) {
         System.out.println("Ringmaster, how many rings of the bell?");
         FleaProject.fleas(Validator.check(1, 100000));
         menu();
      } else {
         System.out.println("Thank You for Playing");
         System.exit(0);
      }
   }
}
