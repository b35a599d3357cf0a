public class FinalMenu {
public static void menu() {
	Heading.heading();
	System.out.println("do you want to ring the bell? type yes or no");
	String a = Validator.word();
	if(a.equals("yes")) {
		System.out.println("enter amount of rings 1-100000");
		int b = Validator.rings();
		FleaProject.fleas(b);
		menu();
	}
	else if(a.equals("no")) {
		System.out.println("Thank You for Playing");
		System.exit(0);
	}
	else {
		System.out.println("invalid");
		menu();
	}
}
}
