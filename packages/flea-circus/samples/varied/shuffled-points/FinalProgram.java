public class FinalProgram
{
	public static void main(String args[]) throws Exception
	{
		System.out.println("Welcome to the Amazing Flea Circus!");
		Validator.line("Press ENTER to begin...");
		FinalMenu.menu();
	}
}
