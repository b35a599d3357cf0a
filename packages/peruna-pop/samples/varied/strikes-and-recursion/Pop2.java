/*****************************
 * Marguerite Abernathy      *
 * 47712954                  *
 * Lab 6 - Fall 2019         *
 *****************************/
import java.util.Scanner;
import java.util.Random;
public class Pop2 {
static int[] b=new int[20];
static boolean[] popped=new boolean[20];
static int money=0;
static int p=0;
static Scanner in=new Scanner(System.in);
//main
public static void main(String args[]){
inflate();
while(p<4){
displayBalloons();
int n=selectBalloon();
pop(n);
}
displayBalloons();
System.out.println("4 Perunas, your out! You won $"+money);
System.exit(0);
}
//fills the array
public static void inflate(){
Random r=new Random();
for(int i=0;i<20;i++){ if(i%2==0) b[i]=1; else b[i]=100; }
for(int k=0;k<1000;k++){
int x=r.nextInt(20),y=r.nextInt(20);
int t=b[x];b[x]=b[y];b[y]=t;
}
//System.out.println(Arrays.toString(b));
}
//shows the array
public static void displayBalloons(){
System.out.println("Winnings: $"+money+"     Perunas: "+p+"/4");
for(int i=0;i<20;i++){
if(popped[i]==false) System.out.printf("{%02d}",i+1);
else if(b[i]==1) System.out.print("{PP}");
else System.out.print("{$$}");
if((i+1)%4==0) System.out.println();
}
}
//asks again by calling itself
public static int selectBalloon(){
System.out.print("Select a balloon: ");
int n=in.nextInt();
if(n<1||n>20){
System.out.println("Thats not 1-20");
return selectBalloon();
}
if(popped[n-1]){
System.out.println("You allready popped "+n+", it was "+(b[n-1]==1?"a Peruna":"$100"));
return selectBalloon();
}
return n;
}
//pop
public static void pop(int n){
popped[n-1]=true;
if(b[n-1]==1){p++;System.out.println("PERUNA! "+(4-p)+" more and you are out");}
else{money+=b[n-1];System.out.println("Cha-ching! $"+b[n-1]);}
}
}
