//Benny Unreal
public class FinalProgram {
	public static void main(String[] args) { FinalMenu m = new FinalMenu(); m.menu(); }
}
