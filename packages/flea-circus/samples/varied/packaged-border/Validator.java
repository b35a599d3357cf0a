package finalproject;
import java.util.*;
public class Validator {
  static Scanner kb = new Scanner(System.in);
  static int range(String p, int a, int b) {
    System.out.println(p);
    String s = kb.nextLine().trim();
    if (s.matches("[0-9]{1,7}") && Integer.parseInt(s)>=a && Integer.parseInt(s)<=b) return Integer.parseInt(s);
    System.out.println("Invaild entry");
    return range(p,a,b);
  }
  static int rand(int a, int b) { return a + (int) Math.floor(Math.random()*(b-a+1)); }
}
