import java.util.*;
public class Heading {
  public static void heading() {
    Date today = new Date();
    System.out.println("");
    System.out.println("##### FLEAS by Tex #####");
    System.out.println(today);
  }
}
