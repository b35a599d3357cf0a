// final project
public class FinalProgram { public static void main(String[] a) { FinalMenu.menu(); } }
