public class FinalMenu {
public static void menu() {
	String ans="y";
	while(!ans.equalsIgnoreCase("n")) {
	Heading.printHeading();
	int rings=Validator.getRings();
	FleaProject.circus(rings);
	ans=Validator.getAnswer();
	}
	System.out.println("Thank You for Playing");
}}
