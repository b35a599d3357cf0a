import java.util.Scanner;
public class Validator {
static Scanner sc=new Scanner(System.in);
public static int getRings() {
	int x=0;
	while(x<1||x>100000) {
	System.out.println("Ring the bell how many times (1-100000)");
	try {x=Integer.parseInt(sc.nextLine());}catch(NumberFormatException e) {System.out.println("numbers only!!");}
	}
	return x;
}
public static String getAnswer() {System.out.println("go again y/n");return sc.nextLine();}
public static int getRandom() {return (int)(Math.random()*4);}
}
