public class Heading {
    public static void display() {
        System.out.printf("%n| Flea Circus v2.0 | %tD |%n", new java.util.Date());
    }
}
