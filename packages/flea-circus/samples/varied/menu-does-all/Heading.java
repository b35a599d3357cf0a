public class Heading {
    static void head() { System.out.println("[Rex Fictional] [" + new java.text.SimpleDateFormat("dd-MMM-yyyy").format(new java.util.Date()) + "]"); }
}
