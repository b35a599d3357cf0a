import java.util.Calendar;

public class Heading
{
	public static void print()
	{
		Calendar c = Calendar.getInstance();
		System.out.printf("%n#########################%n#\tFLEA CIRCUS\t#%n#\t%d/%d/%d\t#%n#########################%n",
				c.get(Calendar.MONTH) + 1, c.get(Calendar.DAY_OF_MONTH), c.get(Calendar.YEAR));
	}
}
