import java.time.*;
import java.time.format.*;
public class ImaginaryHeading {
	public void getHeading() { System.out.println("Name: Cal Imaginary\nDate: " + LocalDateTime.now().format(DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss"))); }
}
