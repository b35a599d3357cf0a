public class FinalProgram{
public static void main(String[] a){FinalMenu.Menu();}
}
