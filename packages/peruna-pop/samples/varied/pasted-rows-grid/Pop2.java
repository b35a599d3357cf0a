//Name: Jordan Fakename
//ID: 31415926
//Date: 10/14/2011
import java.util.Random;
import java.util.Scanner;
public class Pop2{
static int[][] b=new int[4][5];
static boolean[][] gone=new boolean[4][5];
static int Money=0;
static int Peruna=0;
static Random Rand=new Random();
static Scanner Input=new Scanner(System.in);
//main method, starts game
public static void main(String[] args){
	System.out.println("PERUNA POP v2");
	inflate();
	displayBalloons();
	while(Peruna<=3){
		int num=selectBalloon();
		pop(num);
		displayBalloons();
	}
	System.out.println("Game Over!!!");
	if(Money==0) System.out.println("You won $0. Ouch");
	else System.out.println("You won $"+Money+" dollars. Dont spend it all in one place");
}
//puts 10 perunas in then the rest is money
public static void inflate(){
	for(int i=0;i<10;i++){
		int r=Rand.nextInt(4);
		int c=Rand.nextInt(5);
		if(b[r][c]==1) i--;
		else b[r][c]=1;
	}
	for(int r=0;r<4;r++)
		for(int c=0;c<5;c++)
			if(b[r][c]==0) b[r][c]=100;
}
//prints each row
public static void displayBalloons(){
	for(int c=0;c<5;c++){
		if(gone[0][c]==false) System.out.print((c+1)+"\t");
		else if(b[0][c]==1) System.out.print("P\t");
		else System.out.print("$\t");
	}
	System.out.println();
	for(int c=0;c<5;c++){
		if(gone[1][c]==false) System.out.print((c+6)+"\t");
		else if(b[1][c]==1) System.out.print("P\t");
		else System.out.print("$\t");
	}
	System.out.println();
	for(int c=0;c<5;c++){
		if(gone[2][c]==false) System.out.print((c+11)+"\t");
		else if(b[2][c]==1) System.out.print("P\t");
		else System.out.print("$\t");
	}
	System.out.println();
	for(int c=0;c<5;c++){
		if(gone[3][c]==false) System.out.print((c+16)+"\t");
		else if(b[3][c]==1) System.out.print("P\t");
		else System.out.print("$\t");
	}
	System.out.println();
	System.out.println("$"+Money+" won\t\t"+Peruna+" Perunas");
}
//user picks balloon
public static int selectBalloon(){
	System.out.print("Pick a balloon:");
	int num=Input.nextInt();
	while(num<1||num>20||gone[(num-1)/5][(num-1)%5]){
		System.out.println("INVALID");
		System.out.print("Pick a balloon:");
		num=Input.nextInt();
	}
	return num;
}
//pops it and adds to the score
public static void pop(int num){
	int x=b[(num-1)/5][(num-1)%5];
	gone[(num-1)/5][(num-1)%5]=true;
	if(x==1){Peruna++;System.out.println("You got Peruna #"+Peruna);}
	if(x>1){Money=Money+x;System.out.println("You got $"+x);}
}
}
