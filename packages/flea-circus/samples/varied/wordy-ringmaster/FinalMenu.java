public class FinalMenu {
	public void menu() {
		Validator val = new Validator();
		String choice = "y";
		while (choice.equalsIgnoreCase("y")) {
			MadeupHeading.getHeading("Final Project");
			System.out.println("Welcome to the Flea Circus!! 900 fleas live on a 30x30 grid.\nEverytime the bell rings they all jump 1 sqaure.");
			int rings = val.getIntWithinRange("How many times would you like to ring the bell? (1-100,000): ", 1, 100000);
			new FleaProject().run(rings);
			choice = val.getYorN("Would you like to play agian? (y/n): ");
		}
		System.out.println("Thank you for playing!");
	}
}
