package finalproject;
import java.text.DateFormat;
public class FakersonHeading {
  static void show() {
    System.out.println("Jo Fakerson\tFlea Circus\t" + DateFormat.getDateInstance(DateFormat.LONG).format(new java.util.Date()));
  }
}
