import java.util.Calendar;

public class Heading
{
	public static void print_hdr()
	{
		Calendar tm = Calendar.getInstance();
		System.out.printf("--- fleasim v1.0 (%02d/%02d/%d) ---\n", tm.get(Calendar.MONTH) + 1,
			tm.get(Calendar.DAY_OF_MONTH), tm.get(Calendar.YEAR));
	}
}
