public class Heading {
    static void print() { System.out.println("FLEA CENSUS OFFICE   Date: " + java.time.LocalDate.now()); }
}
