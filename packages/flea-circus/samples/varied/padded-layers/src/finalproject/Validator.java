package finalproject;
import java.util.*;
public class Validator {
  static Scanner sc=new Scanner(System.in);
  public static int getInt(String p,int lo,int hi){
    while(true){
      System.out.print(p);
      try{
        int i=sc.nextInt();
        sc.nextLine();
        if(i<lo) System.out.println("Error! Must be greater than "+(lo-1));
        else if(i>hi) System.out.println("Error! Must be less than "+(hi+1));
        else return i;
      }catch(InputMismatchException e){
        System.out.println("Error! Invalid integer value.");
        sc.nextLine();
      }
    }
  }
  public static boolean yesNo(String p){
    System.out.print(p);
    char c=sc.next().toUpperCase().charAt(0);
    if(c!='Y'&&c!='N') return yesNo(p);
    return c=='Y';
  }
  static Random r=new Random();
  public static boolean coin(){ return r.nextBoolean(); }
}
