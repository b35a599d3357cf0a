package finalproject;
import java.util.*;
public class OkaforHeading {
  public static void getHeading(String s){
    System.out.println("T. Okafor   CSC 151-02");
    System.out.println(s);
    System.out.println(new Date());
    System.out.println();
  }
}
