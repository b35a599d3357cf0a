public class FinalMenu
{
	public static final int MAX_RINGS = 100_000;
	static String[] options = { "Instructions", "Start the show", "Leave" };

	public static void menu() throws Exception
	{
		for (;;)
		{
			Heading.print();
			for (int i = 0; i < options.length; i++)
				System.out.println("\t" + (i + 1) + ") " + options[i]);
			switch (Validator.number("==> ", options.length))
			{
			case 1:
				System.out.println("Each bell makes all 900 fleas hop. We count the empty squares at the end.");
				break;
			case 2:
				new FleaProject(Validator.number("Number of bell rings: ", MAX_RINGS)).report();
				Validator.line("Press ENTER to return to the menu");
				break;
			case 3:
				System.out.println("Thank you for playing.");
				return;
			}
		}
	}
}
