//joe testperson 50000205
import java.util.*;
public class Pop3 {
static int a[]=new int[20];
static int b[]=new int[20];
static int m=0;
static int p=0;
static Scanner s=new Scanner(System.in);
static Random r=new Random();
//runs the game
public static void main(String[] args){
inflate();
while(p!=4){
displayBalloons();
int x=selectBalloon();
pop(x);
}
System.out.println("game over you won "+m);
}
//fills ballons, does it over if its not 10
public static void inflate(){
int c=0;
while(c!=10){
c=0;
for(int i=0;i<20;i++){
if(r.nextInt(2)==0){a[i]=1;
c++;}
else{a[i]=getBalloonValue();}
}}
a[r.nextInt(20)]=-1;
}
//gets random money
public static int getBalloonValue(){
int v=1;
while(v%50!=0){v=r.nextInt(1000)+1;}
return v;
}
//prints ballons
public static void displayBalloons(){
for(int i=0;i<20;i++){
if(b[i]==0){System.out.print(i+1+" ");}
else if(a[i]==1){System.out.print("P ");}
else if(a[i]==-1){System.out.print("F ");}
else{System.out.print("$ ");}
}
System.out.println("");
System.out.println("money "+m);
System.out.println("perunas "+p);
}
//asks for ballon
public static int selectBalloon(){
System.out.println("pick");
int x=s.nextInt();
if(x<1){System.out.println("no");
return selectBalloon();}
if(x>20){System.out.println("no");
return selectBalloon();}
if(b[x-1]==1){System.out.println("allready did that one");
return selectBalloon();}
return x;
}
//pops the ballon
public static void pop(int x){
x=x-1;
b[x]=1;
if(a[x]==1){p=p+1;
System.out.println("peruna");}
if(a[x]==-1){m=0;
System.out.println("frog. you lose the money");}
if(a[x]>1){m=m+a[x];
System.out.println("you got "+a[x]);}
}
}
