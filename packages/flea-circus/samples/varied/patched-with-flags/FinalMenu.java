public class FinalMenu {
	public void menu() {
		Heading.heading();
		System.out.println("Type 1 to play or 2 to quit");
		int choice = Validator.getNum(2);
		if (choice == 1) {
			System.out.println("ok how many rings do you want (max 100000)");
			int rings = Validator.getNum(100000);
			FleaProject.doFleas(rings);
			System.out.println("");
			menu(); //go back
			return; //or else it says thanks twice
		}
		System.out.println("Thank You for Playing!!");
	}
}
