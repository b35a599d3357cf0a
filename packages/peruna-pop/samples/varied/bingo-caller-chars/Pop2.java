/* Len Fictional, student no. 9990001 */
import java.util.Random;
import java.util.Scanner;
public class Pop2
{
  static char card[]="$$$$$$$$$$PPPPPPPPPP".toCharArray();
  static Random drum=new Random();
  static Scanner hall=new Scanner(System.in);
  static int dabbed[]=new int[20];
  static int pot=0,nags=0;
  /* mixes the prizes up */
  static void inflate()
  {
    for(int i=19;i>0;i--){ int j=drum.nextInt(i+1); char t=card[i]; card[i]=card[j]; card[j]=t; }
  }
  /* shows the card and the score */
  static void displayBalloons()
  {
    System.out.println("\nYouve won $"+pot+" and found "+nags+" Perunas");
    for(int i=0;i<20;i++)
    {
      if(dabbed[i]==0) System.out.print("("+(i+1)+")\t");
      else System.out.print("("+card[i]+")\t");
      if(i%4==3) System.out.println();
    }
  }
  /* gets the number */
  static int selectBalloon()
  {
    System.out.println("Call your number!");
    int call=hall.nextInt();
    if(call<1||call>20){ System.out.println("Not on the card love"); return selectBalloon(); }
    if(dabbed[call-1]==1){ System.out.println("Weve had that one"); return selectBalloon(); }
    return call;
  }
  /* bursts it and scores it */
  static void pop(int call)
  {
    dabbed[call-1]=1;
    if(call==11) System.out.println("Legs eleven!");
    switch(card[call-1])
    {
      case '$': int win=100; pot+=win; System.out.println("Lovely jubbly, $"+win); break;
      case 'P': nags++; System.out.println("Hard luck its a Peruna"); break;
    }
  }
  /* runs the game */
  public static void main(String[] a)
  {
    System.out.println("EYES DOWN FOR PERUNA POP");
    inflate();
    for(int go=0;go<20;go++){ displayBalloons(); pop(selectBalloon()); }
    displayBalloons();
    System.out.println("HOUSE!");
  }
}
