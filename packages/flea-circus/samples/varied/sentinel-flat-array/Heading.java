import java.time.LocalDate;

public class Heading {
  public static void show() {
    System.out.println("+" + "-".repeat(34) + "+");
    System.out.printf("| %-21s %s |%n", "Project Euler 213", LocalDate.now());
    System.out.println("+" + "-".repeat(34) + "+");
  }
}
