/** @author Sam Notreal */
public class FinalProgram {
	public static void main(String[] args) { FinalMenu fm = new FinalMenu(); fm.menu(); }
}
