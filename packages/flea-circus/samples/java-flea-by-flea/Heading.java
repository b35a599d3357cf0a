public class Heading {
    public Heading() {
        System.out.println("Flea Circus " + java.time.LocalDate.now());
    }
}
