//ivy invented 00000014
import java.util.Random;
import java.util.Scanner;
public class Pop1 {
static String[] b=new String[21]; //dont use 0
static int m=0;
static int p=0;
static Random r=new Random();
static Scanner s=new Scanner(System.in);
public static void main(String[] args){ //plays the game
  inflate();
  boolean playing=true;
  while(playing){
    displayBalloons();
    int x=selectBalloon();
    pop(x);
  }
}
//fills all with money then changes 10 to peruna
static void inflate(){
  for(int i=1;i<=20;i++) b[i]="$";
  for(int i=0;i<10;i++){
    int x=r.nextInt(20)+1;
    if(b[x].equals("P")) i--;
    else b[x]="P";
  }
}
//shows ballons
static void displayBalloons(){
  String out="";
  for(int i=1;i<=20;i++){
    out=out+"<"+b[i]+">";
    if(i%5==0) out=out+"\n";
  }
  System.out.print(out);
  System.out.println("money = "+m);
  System.out.println("peruna count = "+p);
}
//asks for a ballon
static int selectBalloon(){
  System.out.println("pick a ballon 1-20");
  return s.nextInt();
}
//pops the ballon and counts it
static void pop(int x){
  if(b[x].equals("$")){
    int v=100;
    m=m+v;
    System.out.println("you get "+v+" dollars!!");
  }
  if(b[x].equals("P")){
    p=p+1;
    System.out.println("its peruna :(");
  }
}
}
