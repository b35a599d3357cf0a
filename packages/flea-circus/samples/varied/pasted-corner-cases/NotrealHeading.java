import java.text.SimpleDateFormat;
import java.util.Date;
public class NotrealHeading {
   public static void heading() {
      System.out.println("");
      System.out.println("Name: Sam Notreal     Date: " + new SimpleDateFormat("MM/dd/yy").format(new Date()));
   }
}
