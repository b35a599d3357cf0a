public class FinalMenu
{
   Validator v = new Validator();
   FleaProject f = new FleaProject();
   int games = 0;

   public void menu(boolean go)
   {
      while (go == true)
      {
         Heading.show();
         System.out.println("MENU");
         System.out.println("a) Flea Game");
         System.out.println("b) End Program");
         System.out.print("Letter:");
         String pick = v.getLine();
         if (pick.equalsIgnoreCase("a"))
         {
            int num = v.getBell();
            f.start(num, v);
            games++;
            System.out.println("Hit enter to go back to the menu");
            v.getLine();
         }
         if (pick.equalsIgnoreCase("b"))
         {
            go = false;
         }
      }
      System.out.println("You played " + games + " time(s). Thank You for Playing.");
   }
}
