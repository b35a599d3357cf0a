import java.util.Calendar;
public class Heading {
	static void heading() {
		Calendar c = Calendar.getInstance();
		System.out.println("Benny Unreal, Final, "+(c.get(Calendar.MONTH)+1)+"/"+c.get(Calendar.DATE)+"/"+c.get(Calendar.YEAR));
	}
}
