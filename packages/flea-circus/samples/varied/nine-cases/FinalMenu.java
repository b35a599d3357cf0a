public class FinalMenu {

	public static void menu() {
		String choice = "";
		while (!choice.equalsIgnoreCase("quit")) {
			Heading h = new Heading("Flea Circus");
			System.out.println(h);
			choice = Validator.getString("Type \"play\" to play or \"quit\" to quit");
			if (choice.equalsIgnoreCase("play")) {
				int rings = Validator.getInt("How many rings of the bell? Max is 100,000");
				while (rings < 1 || rings > 100000) {
					rings = Validator.getInt("Out of range try again");
				}
				FleaProject.fill();
				for (int i = 0; i < rings; i++) {
					FleaProject.jump();
				}
				FleaProject.results();
			}
		}
	}

}
