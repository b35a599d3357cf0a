import java.util.*;
public class Pop1 {
static int b[]=new int[20];
static int m,p;
// main
public static void main(String[] args){
inflate();
for(;;){
displayBalloons();
pop(selectBalloon());}
}
// fill
static void inflate(){
for(int i=0;i<20;i++){
Random r=new Random();
if(r.nextInt(2)==0)b[i]=1;
else b[i]=100;}
}
// show
static void displayBalloons(){
System.out.println("cash:"+m+" perunas:"+p);
for(int i=0;i<20;i++){
String s="$";
if(b[i]==1)s="P";
System.out.printf("[%2s]",s);
if(i%5==4)System.out.println();}
}
// input
static int selectBalloon(){
Scanner s=new Scanner(System.in);
System.out.print("balloon #");
int x=s.nextInt();
return x;}
// pop
static void pop(int x){
x--;
if(b[x]==1){p++;System.out.println("peruna");}
else{m+=b[x];System.out.println("+"+b[x]);}
}
}
