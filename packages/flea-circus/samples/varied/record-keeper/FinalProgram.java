public class FinalProgram {
   public static void main(String[] args) {
      FinalMenu.menu(); //calls menu
   }
}
