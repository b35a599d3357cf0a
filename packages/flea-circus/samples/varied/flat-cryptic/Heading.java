public class Heading{
static void h(){System.out.println("--- Z. Nobody | fleas | "+java.time.LocalDate.now()+" ---");}
}
