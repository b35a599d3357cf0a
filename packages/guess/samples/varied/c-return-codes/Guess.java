/*
 * Guess.java - finds the user's number by binary search
 * K. Nokernighan, 0000078
 */
import java.util.Scanner;

public class Guess
{
	static final int MAX_N = 100;
	static Scanner in;

	/* usage: print the rules */
	static void usage()
	{
		System.out.printf("guess: think of an integer in [1,%d] and i will find it\n", MAX_N);
		System.out.printf("  h        yours is higher\n  l        yours is lower\n  correct  found\n");
	}

	/* get_cmp: read a hint, return it the way strcmp would */
	static int get_cmp()
	{
		String buf;
		for (;;) {
			buf = in.next();
			if (buf.compareTo("h") == 0) return 1;
			if (buf.compareTo("l") == 0) return -1;
			if (buf.compareTo("correct") == 0) return 0;
			System.out.printf("bad input, retry: ");
		}
	}

	/* play: one game, lo and hi are exclusive. 0 on success */
	static int play()
	{
		int lo = 0, hi = MAX_N + 1, mid, cmp;
		while (hi - lo > 1) {
			mid = (lo + hi) >> 1;
			System.out.printf("n == %d ? ", mid);
			if ((cmp = get_cmp()) == 0)
				return 0;
			if (cmp > 0) lo = mid;
			else hi = mid;
		}
		return -1;
	}

	/* main: loop until the user says no */
	public static void main(String argv[])
	{
		char c;
		in = new Scanner(System.in);
		usage();
		do {
			System.out.printf(play() == 0 ? "ok\n" : "error: inconsistent hints\n");
			System.out.printf("restart (y/n): ");
			c = in.next().charAt(0);
		} while (c != 'n' && c != 'N');
	}
}
