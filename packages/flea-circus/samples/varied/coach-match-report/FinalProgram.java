public class FinalProgram {
   public static void main(String[] args) {
      System.out.println("900 fleas, one pitch. Let's go team!");
      FinalMenu.menu();
   }
}
