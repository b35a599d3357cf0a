public class FinalMenu {
   public void menu() {
      NotrealHeading.heading();
      System.out.println("Hello and welcome to my flea program. In this program there is a 30 by 30 grid and");
      System.out.println("the fleas jump around on it when you ring a bell, and at the end I will tell you");
      System.out.println("how it went.");
      System.out.println("Press 1 to play or press 0 to leave");
      int answer = Validator.check(0, 1);
      if (answer == 1) {
         System.out.println("Ok great! Now please type in how many times the bell should be rung, no more then 100000");
         int times = Validator.check(1, 100000);
         FleaProject project = new FleaProject(times);
         project.answers();
         menu();
      }
      else {
         System.out.println("Thank You for Playing");
         System.exit(0);
      }
   }
}
