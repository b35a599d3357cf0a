//********************************************************************
//  FinalProgram.java       Author: Dolly Dummy       ID: 00041005
//********************************************************************
public class FinalProgram
{
   /** Starts the menu. */
   public static void main(String[] args)
   {
      FinalMenu app = new FinalMenu();
      app.menu();
   }
}
