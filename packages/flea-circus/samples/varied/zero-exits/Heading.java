import java.util.Calendar;
public class Heading {
   public static void heading() {
      Calendar c = Calendar.getInstance();
      System.out.println("Ivy Invented - Final - " + (c.get(Calendar.MONTH) + 1) + "/" + c.get(Calendar.DATE) + "/" + c.get(Calendar.YEAR));
   }
}
