import java.text.DateFormat;
import java.util.Date;

public class PlaceholderHeading
{
    public static void getHeading(String title)
    {
        DateFormat df = DateFormat.getDateInstance(DateFormat.LONG);
        System.out.println("Penny Placeholder");
        System.out.println(title);
        System.out.println(df.format(new Date()));
        System.out.println();
    }
}
