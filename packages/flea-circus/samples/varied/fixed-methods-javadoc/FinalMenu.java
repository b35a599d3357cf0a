public class FinalMenu
{
   private final int PLAY = 1, LEAVE = 0;
   private int roundsPlayed;

   /** Shows the options until the user leaves. */
   public void menu()
   {
      int option = PLAY;
      while (option != LEAVE)
      {
         DummyHeading.display();
         System.out.println("\t[1] Run a simulation");
         System.out.println("\t[0] Exit the program");
         option = Validator.getInt(Validator.getScanner(), "Please make a selection: ", LEAVE, PLAY);
         if (option == PLAY)
         {
            FleaProject.playRound(Validator.getInt(Validator.getScanner(),
                  "Please tell me how many times to ring the bell: ", 1, 100000));
            roundsPlayed++;
         }
      }
      System.out.println("You ran " + roundsPlayed + " simulation(s). Thank You for Playing.");
   }
}
