import java.text.SimpleDateFormat;
import java.util.Date;

public class Heading
{
	static void print()
	{
		System.out.println("~~~~~~~~ FLEA CIRCUS ~~~~~~~~");
		System.out.println(new SimpleDateFormat("dd-MMM-yy hh:mm a").format(new Date()));
	}
}
