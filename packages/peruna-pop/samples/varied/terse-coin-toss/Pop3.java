import java.util.*;
public class Pop3 {
static int b[]=new int[20];
static boolean d[]=new boolean[20];
static int m,p;
// main
public static void main(String[] args){
inflate();
while(p!=4){
displayBalloons();
pop(selectBalloon());}
displayBalloons();
System.out.println("game over u won "+m);
}
// fill
static void inflate(){
for(int i=0;i<20;i++){
Random r=new Random();
if(r.nextInt(2)==0)b[i]=1;
else b[i]=getBalloonValue();}
b[new Random().nextInt(20)]=-1;
}
// show
static void displayBalloons(){
System.out.println("cash:"+m+" perunas:"+p);
for(int i=0;i<20;i++){
String s="$";
if(b[i]==1)s="P";
if(b[i]<0)s="F";
if(!d[i])s=""+(i+1);
System.out.printf("[%2s]",s);
if(i%5==4)System.out.println();}
}
// input
static int selectBalloon(){
Scanner s=new Scanner(System.in);
System.out.print("balloon #");
int x=s.nextInt();
if(x>20||d[x-1]){System.out.println("no");return selectBalloon();}
return x;}
// pop
static void pop(int x){
x--;
d[x]=true;
if(b[x]==1){p++;System.out.println("peruna");}
else if(b[x]==-1){m=0;System.out.println("frog");}
else{m+=b[x];System.out.println("+"+b[x]);}
}
// value
static int getBalloonValue(){return (new Random().nextInt(20)+1)*50;}
}
