package finalproject;

public class FinalMenu {
  final int LOW=1, HIGH=100000;
  public void Menu(){
    boolean go=true; int game=0;
    FleaProject fp=new FleaProject();
    while(go==true){
      game++;
      OkaforHeading.getHeading("Final Project - Game "+game);
      System.out.println("There are 900 fleas on a 30x30 grid, 1 per square.");
      int b=Validator.getInt("How many times do you want to ring the bell?? ",LOW,HIGH);
      fp.setup();
      fp.go(b);
      fp.show(b);
      go=Validator.yesNo("Wanna go agian (Y/N) ");
    }
    System.out.println("*** THANK YOU FOR PLAYING!!! ***");
    System.exit(0);
  }
}
