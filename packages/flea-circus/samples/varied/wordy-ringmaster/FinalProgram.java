// Tilly Madeup  00001111  final project
public class FinalProgram {
	public static void main(String[] args) {
		FinalMenu myMenu = new FinalMenu();
		myMenu.menu();
	}
}
