//Pat Chwork 5550123 final project FINAL version 4
public class FinalProgram {
public static void main(String[] args) {
	FinalMenu m = new FinalMenu();
	m.menu();
	//FleaProject.test();
}
}
