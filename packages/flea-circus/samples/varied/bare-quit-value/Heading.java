public class Heading {
  static void show() { System.out.println("fleas " + java.time.LocalDate.now()); }
}
