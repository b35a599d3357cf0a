package finalproject;

import java.text.SimpleDateFormat;
import java.util.Date;
public class Heading {
  static void show() {
    System.out.println("#### FLEA CIRCUS ####");
    System.out.println("Date: " + new SimpleDateFormat("MM/dd/yyyy").format(new Date()));
  }
}
