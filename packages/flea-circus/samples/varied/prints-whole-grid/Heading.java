import java.util.Date;

public class Heading {
    public void printHeading() {
        System.out.println("~*~*~*~ THE AMAZING FLEAS ~*~*~*~");
        System.out.println("Today is " + new Date());
    }
}
