public class Heading { public static void show() { System.out.println("Flea Circus -- " + new java.util.Date()); } }
