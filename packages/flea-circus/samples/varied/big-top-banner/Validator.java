import java.util.*;

public class Validator
{
	static Scanner kb = new Scanner(System.in);
	static Random gen = new Random();

	public static int number(String msg)
	{
		while (true)
		{
			System.out.print(msg);
			try
			{
				int x = Integer.parseInt(kb.nextLine().trim());
				if (x >= 1 && x <= 100000)
					return x;
				System.out.println("The fleas refuse to do that many jumps.");
			}
			catch (NumberFormatException e)
			{
				System.out.println("Thats not even a whole number!");
			}
		}
	}

	public static String yesNo(String msg)
	{
		System.out.print(msg);
		String s = kb.nextLine().trim();
		while (!s.equalsIgnoreCase("y") && !s.equalsIgnoreCase("n"))
		{
			System.out.print("Y or N only please --> ");
			s = kb.nextLine().trim();
		}
		return s;
	}

	public static int rand(int n)
	{
		return gen.nextInt(n);
	}
}
