public class FinalMenu
{
	public void menu()
	{
		String choice = "y";
		while (choice.equalsIgnoreCase("y"))
		{
			MadeupHeading.getHeading("Final Project");
			int rings = Validator.getInt("How many times should the bell ring? ", 1, 100000);
			new FleaProject().run(rings);
			choice = Validator.getYN("Continue? (y/n): ");
		}
		System.out.println("Thank You for Playing");
	}
}
