/* Mei Pseudonym   id#50000106   FINAL */
public class FinalProgram
{
   public static void main(String[] args)
   {
      FinalMenu m = new FinalMenu();
      boolean go = true;
      m.menu(go);
   }
}
