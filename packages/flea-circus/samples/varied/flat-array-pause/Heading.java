import java.text.DateFormat;
import java.util.Date;
public class Heading
{
   public static void show()
   {
      System.out.println("");
      System.out.println("Name:Mei Pseudonym");
      System.out.println("Date:" + DateFormat.getDateInstance().format(new Date()));
   }
}
