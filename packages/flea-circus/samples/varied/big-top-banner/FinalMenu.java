public class FinalMenu
{
	public static void menu()
	{
		String again;
		do
		{
			Heading.print();
			System.out.println("Every time you ring the bell all of my fleas will jump one square.");
			int bells = Validator.number("Ringmaster, enter the # of bell rings [1 - 100,000] --> ");
			FleaProject.circus(bells);
			again = Validator.yesNo("Would you like to see another show? (Y/N) --> ");
		}
		while (again.equalsIgnoreCase("Y"));
		System.out.println("\n\t~~~ Thank You for Playing ~~~");
	}//end menu
}//end class
