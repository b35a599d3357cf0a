import java.util.Scanner;

public class Validator
{
    public static Scanner sc = new Scanner(System.in);

    public static int getInt(Scanner sc, String prompt)
    {
        int i = 0;
        boolean isValid = false;
        while (isValid == false)
        {
            System.out.print(prompt);
            if (sc.hasNextInt())
            {
                i = sc.nextInt();
                isValid = true;
            }
            else
            {
                System.out.println("Error! Invalid integer value. Try again.");
            }
            sc.nextLine();  // discard any other data entered on the line
        }
        return i;
    }

    public static int getIntWithinRange(Scanner sc, String prompt, int min, int max)
    {
        int i = 0;
        boolean isValid = false;
        while (isValid == false)
        {
            i = getInt(sc, prompt);
            if (i < min)
                System.out.println("Error! Number must be greater than " + (min - 1) + ".");
            else if (i > max)
                System.out.println("Error! Number must be less than " + (max + 1) + ".");
            else
                isValid = true;
        }
        return i;
    }

    public static String getChoice(Scanner sc, String prompt, String s1, String s2)
    {
        while (true)
        {
            System.out.print(prompt);
            String s = sc.next();
            sc.nextLine();
            if (s.equalsIgnoreCase(s1) || s.equalsIgnoreCase(s2))
                return s;
            System.out.println("Error! Entry must be '" + s1 + "' or '" + s2 + "'. Try again.");
        }
    }

    public static int getRandom(int limit)
    {
        return (int) (Math.random() * limit) + 1;
    }
}
