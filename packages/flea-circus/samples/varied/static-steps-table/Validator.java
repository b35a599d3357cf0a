// Tobias Madeup | 50000102
import java.util.*;

public class Validator
{
    private static Scanner console = new Scanner(System.in);
    private static Random generator = new Random();

    // Accepts 1..max or the sentinel
    public static int readCount(String prompt, int max, int sentinel)
    {
        for (;;)
        {
            System.out.print(prompt);
            String line = console.nextLine().strip();
            if (line.matches("-?\\d{1,9}"))
            {
                int n = Integer.parseInt(line);
                if (n == sentinel || (1 <= n && n <= max))
                    return n;
            }
            System.out.println("[!] Not a valid count.");
        }
    }

    // Inclusive at both ends
    public static int between(int low, int high)
    {
        return low + generator.nextInt(high - low + 1);
    }
}
