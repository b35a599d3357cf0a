public class FinalMenu {
	Validator v = new Validator();
	public void menu() {
		String again;
		do {
			new ImaginaryHeading().getHeading();
			int bell = v.getIntWithinRange("Please enter the number of rings between 1 and 100,000: ", 0, 100000);
			new FleaProject().simulate(bell, v);
			again = v.getWord("Another round? (yes/no) ");
		} while (again.charAt(0) == 'y' || again.charAt(0) == 'Y');
		System.out.print("Thank you for Playing");
	}
}
