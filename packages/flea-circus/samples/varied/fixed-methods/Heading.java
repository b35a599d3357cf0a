// Tilly Testcase 00000011
public class Heading {
    public static void print() {
        System.out.println("~~~ Tilly's Fleas ~~~ " + java.time.LocalDate.now());
    }
}
