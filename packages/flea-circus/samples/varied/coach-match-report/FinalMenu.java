public class FinalMenu {
   static void menu() {
      int played = 0, pick;
      do {
         Heading.fixture();
         System.out.println("1 - Rules\n2 - Play\n3 - Quit");
         pick = Validator.upTo(3, "Your call: ");
         if (pick == 1) System.out.println("Bell goes, everybody jumps one square. No excuses.");
         if (pick == 2) {
            FleaProject.match(Validator.upTo(100000, "Number of rings this match: "));
            played++;
         }
      } while (pick != 3);
      System.out.println("Matches played: " + played + "\nThank You for Playing");
   }
}
