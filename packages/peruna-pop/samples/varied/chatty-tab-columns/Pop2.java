/* Brittany Samplename
 * 50000203
 * Lab 6 Peruna Pop
 */
import java.util.Random;
import java.util.Scanner;

public class Pop2 {
	static char[] balloons = new char[20];
	static boolean[] isPopped = new boolean[20];
	static int totalMoney = 0;
	static int perunaCount = 0;
	static Scanner scan = new Scanner(System.in);
	static Random rand = new Random();

	//main method, welcomes the player and plays the game
	public static void main(String[] args) {
		System.out.println("Welcome to Peruna Pop!!");
		System.out.println("There are 20 balloons. Some have money and some have a Peruna. Pony up and good luck!");
		inflate();
		boolean playing = true;
		while (playing) {
			displayBalloons();
			int choice = selectBalloon();
			pop(choice);
			if (perunaCount == 4) {
				playing = false;
				System.out.println("Thats 4 Perunas so the game is over! You won a total of $" + totalMoney);
				System.out.println("Thanks for playing, go Mustangs!");
			}
		}
	}

	//makes them all money and then puts 10 perunas in random spots
	public static void inflate() {
		for (int i = 0; i < balloons.length; i++) {
			balloons[i] = '$';
		}
		int placed = 0;
		while (placed < 10) {
			int spot = rand.nextInt(20);
			if (balloons[spot] != 'P') {
				balloons[spot] = 'P';
				placed++;
			}
		}
	}

	//prints out the balloons and the score
	public static void displayBalloons() {
		System.out.println();
		for (int i = 0; i < balloons.length; i++) {
			if (isPopped[i] == true) {
				System.out.print(balloons[i] + "\t");
			} else {
				System.out.print((i + 1) + "\t");
			}
			if (i % 4 == 3) {
				System.out.println();
			}
		}
		System.out.println("So far you have won $" + totalMoney + " and found " + perunaCount + " Peruna(s).");
	}

	//gets the users balloon
	public static int selectBalloon() {
		System.out.println("Which balloon would you like to pop?");
		int choice = scan.nextInt();
		boolean ok = false;
		while (!ok) {
			if (choice > 20 || choice < 1) {
				System.out.println("Oops thats not a balloon! Please enter 1-20.");
				choice = scan.nextInt();
			} else if (isPopped[choice - 1]) {
				System.out.println("You already popped that one silly! Pick a diffrent one.");
				choice = scan.nextInt();
			} else {
				ok = true;
			}
		}
		return choice;
	}

	//pops the balloon and adds to the totals
	public static void pop(int choice) {
		isPopped[choice - 1] = true;
		if (balloons[choice - 1] == '$') {
			int amount = 100;
			totalMoney = totalMoney + amount;
			System.out.println("Congradulations!! You recieved " + amount + " dollars!");
		} else {
			perunaCount++;
			System.out.println("Aww no money, you got a Peruna :(");
		}
	}
}
