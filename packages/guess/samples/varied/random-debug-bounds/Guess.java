/* Bram Nobody
   assignment 5 guessing game, computer does the guessing */
import java.util.Random;
import java.util.Scanner;
public class Guess
{
	static final int BIGGEST = 100;
	static Scanner kb = new Scanner(System.in);
	//main
	public static void main(String[] args)
	{
		rules();
		char c;
		do
		{
			play();
			System.out.println("another one??");
			c = kb.next().charAt(0);
		} while(c == 'y' || c == 'Y');
		System.out.println("k bye");
	}
	//says the rules
	static void rules()
	{
		System.out.println("**** MIND READER 3000 ****");
		System.out.println("You think of a number and I gues it. h = go higher, l = go lower, correct = I got it");
	}
	//plays 1 time
	static void play()
	{
		int bottom = 1;
		int top = BIGGEST;
		System.out.println("Ok get a number between 1 and " + BIGGEST + " in your head");
		while(true)
		{
			int x = new Random().nextInt(top - bottom + 1) + bottom;
			System.out.println("bottom=" + bottom + " top=" + top);
			System.out.println("Hmmm how about " + x);
			String s = kb.next();
			if(s.equalsIgnoreCase("correct")) { System.out.println("haha I win"); return; }
			else if(s.equalsIgnoreCase("h")) bottom = x + 1;
			else if(s.equalsIgnoreCase("l")) top = x - 1;
			else System.out.println("what?");
		}
	}
	//didnt end up using this
	static int half(int a, int b) { return (a + b) / 2; }
}
