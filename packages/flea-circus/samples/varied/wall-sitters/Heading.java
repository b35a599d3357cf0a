public class Heading {
    public static void display(String t) { System.out.printf("Priya Example%n%s%n%tD%n", t, new java.util.Date()); }
}
