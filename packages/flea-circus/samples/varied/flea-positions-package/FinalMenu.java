package finalproject;

public class FinalMenu {

	public void menu() {
		String choice = "y";
		NotrealHeading.getHeading("Final Project");
		System.out.println("Welcome to the flea circus! There are 900 fleas on a 30x30 grid.");
		while (choice.equalsIgnoreCase("y")) {
			System.out.println();
			int times = Validator.getInt("How many times would you like to ring the bell? ", 1, 100000);
			FleaProject fp = new FleaProject();
			fp.run(times);
			System.out.println();
			choice = Validator.getYesNo("Continue? (y/n): ");
		}
		System.out.println("Thank You for Playing!");
	}
}
