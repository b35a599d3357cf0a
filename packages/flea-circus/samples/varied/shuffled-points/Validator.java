import java.io.*;
import java.util.*;

public class Validator
{
	private static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

	public static String line(String prompt) throws IOException
	{
		System.out.println(prompt);
		return in.readLine().trim();
	}

	public static int number(String prompt, int max) throws IOException
	{
		String s = line(prompt);
		while (!s.matches("[0-9]{1,7}") || Integer.parseInt(s) < 1 || Integer.parseInt(s) > max)
			s = line("'" + s + "' is no good, 1-" + max + " please");
		return Integer.parseInt(s);
	}

	public static <T> T pick(List<T> things)
	{
		Collections.shuffle(things);
		return things.get(0);
	}
}
