import java.util.Date;

public class SampleHeading {
    public static void getHeading(String title) {
        System.out.println("Sample Student, CS 101, section 3");
        System.out.println(title);
        System.out.println(new Date());
    }
}
