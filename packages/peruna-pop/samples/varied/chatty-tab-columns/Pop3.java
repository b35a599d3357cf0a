/* Brittany Samplename
 * 50000203
 * Lab 6 Peruna Pop
 */
import java.util.Random;
import java.util.Scanner;

public class Pop3 {
	static char[] balloons = new char[20];
	static boolean[] isPopped = new boolean[20];
	static int[] amounts = new int[20];
	static int totalMoney = 0;
	static int perunaCount = 0;
	static Scanner scan = new Scanner(System.in);
	static Random rand = new Random();

	//main method, welcomes the player and plays the game
	public static void main(String[] args) {
		System.out.println("Welcome to Peruna Pop!!");
		System.out.println("There are 20 balloons. Some have money and some have a Peruna. Watch out for the Horned Frog, he takes everything. Pony up and good luck!");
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
			amounts[i] = getBalloonValue();
		}
		int placed = 0;
		while (placed < 10) {
			int spot = rand.nextInt(20);
			if (balloons[spot] != 'P') {
				balloons[spot] = 'P';
				placed++;
			}
		}
		balloons[rand.nextInt(20)] = 'H'; //horned frog
	}

	//random amount of money between 50 and 1000
	public static int getBalloonValue() {
		int value = rand.nextInt(20) * 50 + 50;
		return value;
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
			int amount = amounts[choice - 1];
			totalMoney = totalMoney + amount;
			System.out.println("Congradulations!! You recieved " + amount + " dollars!");
		} else if (balloons[choice - 1] == 'H') {
			totalMoney = 0;
			System.out.println("OH NO its the TCU Horned Frog!!! All your money is gone.");
		} else {
			perunaCount++;
			System.out.println("Aww no money, you got a Peruna :(");
		}
	}
}
