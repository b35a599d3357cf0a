import java.util.*;
public class Validator{
static Scanner s=new Scanner(System.in);
static int get(String p,int a,int b){
for(;;){
System.out.print(p+": ");
try{int n=s.nextInt();if(n>=a&&n<=b)return n;}catch(InputMismatchException e){s.nextLine();}
System.out.println("no good");
}
}
static double rnd(){return Math.random();}
}
