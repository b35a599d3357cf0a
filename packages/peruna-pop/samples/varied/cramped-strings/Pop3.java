//ivy invented 00000014
import java.util.Random;
import java.util.Scanner;
public class Pop3 {
static String[] b=new String[21]; //dont use 0
static boolean[] done=new boolean[21];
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
    if(p==4) playing=false;
  }
  System.out.println("the end. you made "+m+" dollars");
}
//fills all with money then changes 10 to peruna
static void inflate(){
  for(int i=1;i<=20;i++) b[i]="$";
  for(int i=0;i<10;i++){
    int x=r.nextInt(20)+1;
    if(b[x].equals("P")) i--;
    else b[x]="P";
  }
  b[r.nextInt(20)+1]="@";
}
//keeps trying til its a multiple of 50
static int getBalloonValue(){
  int v=1;
  while(v%50!=0) v=r.nextInt(1000)+1;
  return v;
}
//shows ballons
static void displayBalloons(){
  String out="";
  for(int i=1;i<=20;i++){
    if(done[i]==true) out=out+"<"+b[i]+">";
    else out=out+"<"+i+">";
    if(i%5==0) out=out+"\n";
  }
  System.out.print(out);
  System.out.println("money = "+m);
  System.out.println("peruna count = "+p);
}
//asks for a ballon
static int selectBalloon(){
  System.out.println("pick a ballon 1-20");
  int x=s.nextInt();
  while(x>20||x<1||done[x]){
    System.out.println("cant do that one");
    System.out.println("pick a ballon 1-20");
    x=s.nextInt();
  }
  return x;
}
//pops the ballon and counts it
static void pop(int x){
  done[x]=true;
  if(b[x].equals("@")){
    m=0;
    System.out.println("horned frog. all ur money is gone");
  }
  if(b[x].equals("$")){
    int v=getBalloonValue();
    m=m+v;
    System.out.println("you get "+v+" dollars!!");
  }
  if(b[x].equals("P")){
    p=p+1;
    System.out.println("its peruna :(");
  }
}
}
