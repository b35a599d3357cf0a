//Tryit Again
//id# 00112233
//lab 6 (this one works dont touch)
import java.util.*;
public class Pop2 {
static int arr[] = new int[20];
static int arr2[] = new int[20]; //1 means popped
static int money=0;
static int perunas=0;
static int temp;
static Scanner sc = new Scanner(System.in);

	//main, plays the game
	public static void main(String[] args) {
		inflate();
		boolean playing=true;
		displayBalloons();
		while(playing==true) {
			int pick=selectBalloon();
			if(pick>20) System.out.println("to big");
			else if(pick<0) System.out.println("no negatives");
			else if(pick==0) System.out.println("cant do 0 either");
			else if(arr2[pick-1]==1) System.out.println("allready popped pick a diffrent one");
			else pop(pick);
			displayBalloons();
			int left=20;
			for(int i=0;i<=19;i++) left=left-arr2[i];
			if(left==0) playing=false;
		}
	}
	//puts stuff in the baloons, starts over if its not 10 and 10
	public static void inflate() {
		Random r = new Random();
		int count=0;
		while(count!=10) {
			count=0;
			for(int i=0;i<=19;i++) {
				arr[i]=r.nextInt(2);
				if(arr[i]==1) count++;
			}
			//System.out.println(count);
		}
		for(int i=0;i<=19;i++) if(arr[i]==0) arr[i]=100;
	}
	//prints the baloons and score
	public static void displayBalloons() {
		System.out.println("-------------------------");
		for(int i=0;i<=19;i++) {
			String s="$";
			if(arr[i]==1) s="P";
			if(arr2[i]==0) s=""+(i+1);
			if(s.length()==1) s=s+" ";
			System.out.print("|"+s);
			if(i==4||i==9||i==14||i==19) System.out.println("|");
		}
		System.out.println("Perunas found:"+perunas);
		System.out.println("Your money is:$"+money+".00");
	}
	//asks what baloon
	public static int selectBalloon() {
		System.out.print("what baloon do u want to pop");
		System.out.print(" ");
		temp=sc.nextInt();
		return temp;
	}
	//pops it and adds it on
	public static void pop(int x) {
		x=x-1; //fixes off by one
		arr2[x]=1;
		if(arr[x]==1) {
			System.out.println("you got a peruna");
			perunas++;
		}
		if(arr[x]>1) {
			System.out.println("you got money!! $"+arr[x]);
			money=money+arr[x];
		}
	}
}
