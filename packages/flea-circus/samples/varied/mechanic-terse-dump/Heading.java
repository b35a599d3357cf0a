public class Heading{
static void h(){System.out.println("fleas -- "+new java.util.Date());}
}
