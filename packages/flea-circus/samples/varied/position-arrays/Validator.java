import java.util.Scanner;

public class Validator
{
	static Scanner sc = new Scanner(System.in);

	public static int getInt(String prompt, int min, int max)
	{
		int i = 0;
		boolean isValid = false;
		while (!isValid)
		{
			System.out.print(prompt);
			if (sc.hasNextInt())
			{
				i = sc.nextInt();
				if (i < min) System.out.println("Error! Number must be at least " + min);
				else if (i > max) System.out.println("Error! Number can't be over " + max);
				else isValid = true;
			}
			else System.out.println("Error! Invalid integer value. Try again.");
			sc.nextLine();
		}
		return i;
	}

	public static String getYN(String prompt)
	{
		String s;
		do
		{
			System.out.print(prompt);
			s = sc.nextLine().trim();
		} while (!s.equalsIgnoreCase("y") && !s.equalsIgnoreCase("n"));
		return s;
	}

	public static int getRandom(int max)
	{
		return (int) (Math.random() * max) + 1;
	}
}
