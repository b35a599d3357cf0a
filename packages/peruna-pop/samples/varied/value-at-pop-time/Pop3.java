/* Program: Pop3.java
   Programmer: Wen-Hsuan Liao
   Student Number: 48476635
   Date: 11/02/2021 */
import java.util.*;
public class Pop3{
  static int[][] kind=new int[4][5]; // 0 peruna 1 money 2 frog
  static int[][] done=new int[4][5];
  static int $=0,pCount=0,pops=0;
  static Random gen=new Random();
  static Scanner sc=new Scanner(System.in);
  // game
  public static void main(String[] a) throws Exception{
    inflate();
    while(pCount!=4){
      displayBalloons();
      pop(selectBalloon());
    }
    System.out.println("Here is where everything was:");
    for(int[] row:kind){ for(int k:row) System.out.print(" "+"P$X".charAt(k)+" "); System.out.println(); }
    System.out.println("You lasted "+pops+" pops and won "+$+" dollars. Thanks for playing");
  }
  // 10 money then the frog
  static void inflate(){
    for(int i=0;i<10;i++){
      int r=gen.nextInt(4),c=gen.nextInt(5);
      if(kind[r][c]==1) i--; else kind[r][c]=1;
    }
    kind[gen.nextInt(4)][gen.nextInt(5)]=2;
  }
  // amount
  static int getBalloonValue(){ return 50*(1+gen.nextInt(20)); }
  // grid
  static void displayBalloons(){
    System.out.println("=== MONEY "+$+" === PERUNAS "+pCount+" ===");
    for(int r=0;r<4;r++){
      for(int c=0;c<5;c++){
        if(done[r][c]==0) System.out.print(" "+(r*5+c+1)+" ");
        else System.out.print(" "+"P$X".charAt(kind[r][c])+" ");
      }
      System.out.println();
    }
  }
  // input
  static int selectBalloon(){
    int n; boolean ok;
    do{
      ok=true;
      System.out.println("choose a ballon 1-20");
      n=sc.nextInt(); sc.nextLine();
      if(n<1||n>20) ok=false;
      else if(done[(n-1)/5][(n-1)%5]==1) ok=false;
    }while(!ok);
    return n;
  }
  // result
  static void pop(int n) throws Exception{
    int r=(n-1)/5,c=(n-1)%5;
    done[r][c]=1; pops++;
    for(int i=0;i<3;i++){ System.out.print("."); Thread.sleep(200); }
    if(kind[r][c]==0){ pCount++; System.out.println("peruna"); }
    if(kind[r][c]==1){ int v=getBalloonValue(); System.out.println($+" + "+v+" = "+($+v)); $+=v; }
    if(kind[r][c]==2){ $=0; System.out.println("RIBBIT. back to nothing"); }
  }
}
