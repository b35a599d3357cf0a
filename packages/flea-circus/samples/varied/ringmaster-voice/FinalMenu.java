package circus;

public class FinalMenu {
	static int shows = 0;
	static FleaProject circus = new FleaProject();

	public static void menu() {
		Validator v = new Validator();
		Heading sign = new Heading("BUCK'S AMAZING FLEA CIRCUS");
		int pick;
		do {
			sign.show();
			System.out.println("  1) Start the show");
			System.out.println("  2) What is this?");
			System.out.println("  3) Quit");
			pick = v.askInt("What'll it be, folks? ", 1, 3);
			switch (pick) {
			case 1:
				int n = v.askInt("How many times should I ring the bell? (1-100000) ", 1, 100000);
				shows++;
				System.out.println("\nLadies and gentlemen, show #" + shows + "!! DING DING");
				circus.lineUp();
				for (int i = 0; i < n; i++) {
					circus.ding();
				}
				circus.announce();
				break;
			case 2:
				System.out.println("My trained fleas stand on a checkerboard and hop next door when they here the bell.");
				break;
			default:
				System.out.println("Thank You for Playing! Don't scratch on the way out.");
			}
		} while (pick != 3);
	}
}
