package finalproject;
public class FinalProgram {
  public static void main(String[] args) {
    // TODO Auto-generated method stub
    FinalMenu.menu();
  }
}
