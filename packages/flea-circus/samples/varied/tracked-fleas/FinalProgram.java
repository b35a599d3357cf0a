/* Name: Omar Pretend
 * ID: 00002222 */
public class FinalProgram
{
    public static void main(String[] args)
    {
        new FinalMenu().menu();
        System.out.println("*** Thank You for Playing ***");
    }
}
