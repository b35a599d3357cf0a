// Sample Student 00000001 (a model-written sample)
// CSE 1341 lab, 10/3/26
package lab5;

import java.util.*;

public class Pop1
{
	static char[] ballons = new char[21];
	static int cash, ponies;

	public static void main(String[] args) // runs the game
	{
		System.out.println("*** PERUNA POP ***\n$ = 100 dollars, P = Peruna. There are 10 of each.");
		inflate();
		for (;;) { displayBallons(); pop(selectBallon()); }
	}

	// fill them up
	static void inflate()
	{
		Arrays.fill(ballons, '$');
		int placed = 0;
		while (placed < 10)
		{
			int spot = (int) (Math.random() * 20) + 1;
			if (ballons[spot] == '$') { ballons[spot] = 'P'; placed++; }
		}
	}

	// print them out
	static void displayBallons()
	{
		System.out.println("Total Mony: $ " + cash + "\t# of Perunas: " + ponies);
		for (int i = 1; i <= 20; i++) System.out.print(i + ") " + ballons[i] + (i % 4 == 0 ? "\n" : "\t"));
	}

	// get the choice
	static int selectBallon()
	{
		System.out.println("Wich ballon do you whant to pop");
		return new Scanner(System.in).nextInt();
	}

	// pop it
	static void pop(int n)
	{
		if (ballons[n] == '$') cash = cash + 100;
		else ponies++;
	}
}
