import java.text.SimpleDateFormat;
public class OkaforHeading {
    public static void print() { System.out.println("*** Chidi Okafor | CS 1341 | " + new SimpleDateFormat("EEE dd-MMM-yyyy").format(new java.util.Date()) + " ***"); }
}
