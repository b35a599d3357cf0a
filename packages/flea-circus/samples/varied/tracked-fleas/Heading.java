import java.text.SimpleDateFormat;
import java.util.Date;
public class Heading
{
    public static void print()
    {
        System.out.println("==========\nOmar Pretend\n" + new SimpleDateFormat("MM/dd/yy").format(new Date()) + "\n==========");
    }
}
