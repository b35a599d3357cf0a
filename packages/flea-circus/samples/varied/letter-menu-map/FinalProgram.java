//Tex Fakerson 00041004 final
public class FinalProgram {
  static FinalMenu myMenu = new FinalMenu();
  public static void main(String args[]) {
    myMenu.menu();
  }
}
