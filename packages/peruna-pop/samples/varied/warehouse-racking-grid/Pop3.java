//DAZ EXAMPLE
//ID 55500055
import java.util.*;
public class Pop3{
static String[][] rack=new String[4][5];
static boolean[][] gone=new boolean[4][5];
static int cash,per;
static Random r=new Random();
static Scanner s=new Scanner(System.in);
//main loop
public static void main(String[] args){
inflate();
while(true){
displayBalloons();
int b=selectBalloon();
if(b<1||b>20)System.out.println("1-20 only");
else if(gone[(b-1)/5][(b-1)%5])System.out.println("allready gone");
else pop(b);
if(per==4){System.out.println("game over u won $"+cash);System.exit(0);}
}
}
//load the rack
static void inflate(){
for(int n=0;n<20;){
int x=r.nextInt(4),y=r.nextInt(5);
if(rack[x][y]==null){rack[x][y]=n<10?"$":"P";n++;}
}
rack[r.nextInt(4)][r.nextInt(5)]="X";
}
//stock check
static void displayBalloons(){
for(int x=0;x<4;x++){
for(int y=0;y<5;y++)System.out.print((gone[x][y]?rack[x][y]:""+(x*5+y+1))+"\t");
System.out.println();
}
System.out.println("perunas "+per+" / cash "+cash);
}
//random amount
static int getBalloonValue(){return 1000-50*r.nextInt(20);}
//get the pick
static int selectBalloon(){
System.out.println("baloon no");
return s.nextInt();
}
//pop it and book it in
static void pop(int b){
gone[(b-1)/5][(b-1)%5]=true;
String got=rack[(b-1)/5][(b-1)%5];
if(got.equals("$")){int v=getBalloonValue();cash+=v;System.out.println("+$"+v);}
if(got.equals("X")){cash=0;System.out.println("FROG. cash wrote off");}
if(got.equals("P")){per++;System.out.println("peruna. gutted");}
}
}
