// final program - Cal Imaginary 00003333
public class FinalProgram {
	public static void main(String args[]) { new FinalMenu().menu(); }
}
