import java.util.Date;

public class MadeupHeading
{
	public static void getHeading(String title)
	{
		System.out.println("Moe Madeup\nITSE 1301\n" + title + "\n" + new Date() + "\n");
	}
}
