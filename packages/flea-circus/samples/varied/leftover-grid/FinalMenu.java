public class FinalMenu {
	private Validator v = new Validator();
	private FleaProject circus = new FleaProject(v);
	public void menu() {
		while (true) {
			Heading.getHeading();
			int n = v.getInt("Enter rings of the bell, or -1 to stop: ");
			if (n == -1) { System.out.println("Thanks for playing, goodbye!"); return; }
			if (n < 1 || n > 100000) { System.out.println("Must be 1 - 100000"); continue; }
			for (int i = 0; i < n; i++) circus.ringBell();
			System.out.println(circus);
		}
	}
}
