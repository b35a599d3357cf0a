/* FinalProgram.java -- D. Notritchie, id 0000089 */
public class FinalProgram
{
	public static void main(String argv[])
	{
		int rc = FinalMenu.menu();
		System.exit(rc);
	}
}
