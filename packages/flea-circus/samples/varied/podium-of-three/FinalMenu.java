public class FinalMenu {
	public void menu() {
		Validator.pause("Step right up! Press enter to begin");
		int c;
		do {
			SampleHeading.heading();
			System.out.println("1. Start Flea Circus\n2. Quit");
			c = Validator.getInt("> ", 1, 2);
			if (c == 1) new FleaProject().doRound(Validator.getInt("How many bells do you want to here? ", 1, 100000));
		} while (c == 1);
		System.out.println("Thank You for Playing!!!");
	}
}
