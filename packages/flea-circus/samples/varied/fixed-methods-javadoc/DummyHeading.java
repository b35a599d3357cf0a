import java.time.LocalDate;

public class DummyHeading
{
   /** Prints my heading. */
   public static void display()
   {
      System.out.println("\nName:\tDolly Dummy\nClass:\tCSC 110\nDate:\t" + LocalDate.now() + "\n");
   }
}
