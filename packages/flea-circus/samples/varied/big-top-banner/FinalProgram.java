public class FinalProgram
{
	public static void main(String[] args)
	{
		System.out.println("          |>>>");
		System.out.println("        __|__");
		System.out.println("      /       \\");
		System.out.println("     /_________\\");
		System.out.println("     |  |   |  |");
		System.out.println("LADIES AND GENTLEMEN, step right up and see 900 trained fleas!!!");
		FinalMenu.menu();
	}
}//end class
