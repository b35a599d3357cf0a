package edu.example.cis150;

public class FinalMenu {
	private FleaProject fleas = new FleaProject();
	private int played = 0;

	public void menu() {
		boolean done = false;
		while (!done) {
			System.out.println(new Heading("Flea Simulation"));
			System.out.println("[P]lay");
			System.out.println("[H]elp");
			System.out.println("[Q]uit");
			String c = Validator.getString("What do you want to do? ").toUpperCase();
			if (c.equals("P")) {
				fleas.reset();
				int n = Validator.getRange("Number of rings: ", 1, 100000);
				System.out.println("Please wait, this can take a while for big numbers...");
				for (int i = 0; i < n; i++) {
					fleas.jump();
				}
				played++;
				System.out.println("----- RESULTS OF SIMULATION #" + played + " -----");
				fleas.report();
			} else if (c.equals("H")) {
				System.out.println("Type P and then tell me how often the bell rings. The fleas do the rest.");
			} else if (c.equals("Q")) {
				done = true;
			} else {
				System.out.println("\"" + c + "\" is not on the menu.");
			}
		}
		System.out.println("Thank You for Playing! You ran " + played + " simulation(s).");
	}
}
