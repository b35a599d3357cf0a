import java.util.*;

public class Validator
{
	static Scanner stdin = new Scanner(System.in);
	static Random rng = new Random(System.nanoTime());

	public static int read_int(String msg, int lo, int hi)
	{
		int v;

		for (;;) {
			System.out.print(msg);
			if (!stdin.hasNextInt()) {
				System.out.printf("error: '%s' is not an integer\n", stdin.next());
				continue;
			}
			v = stdin.nextInt();
			if (v >= lo && v <= hi)
				return v;
			System.out.printf("error: expected %d..%d\n", lo, hi);
		}
	}

	public static int rand()
	{
		return rng.nextInt(32768);
	}
}
