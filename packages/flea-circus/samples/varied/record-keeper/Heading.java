public class Heading {
   public static void top() { System.out.println("~~ Dee Placeholder ~~ " + new java.util.Date().toString()); }
}
