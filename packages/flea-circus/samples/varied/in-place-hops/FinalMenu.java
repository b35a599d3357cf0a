public class FinalMenu {
	void menu() {
		boolean go = true;
		while(go) {
			Heading.heading();
			FleaProject.fleas(Validator.getInt("how many rings do you wnat? ", 1, 100000));
			go = Validator.getString("Continue? Y/N ").toUpperCase().startsWith("Y");
		}
		System.out.println("Thank You for Playing");
	}
}
