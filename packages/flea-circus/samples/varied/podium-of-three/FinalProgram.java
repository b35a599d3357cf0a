// Author: Wren Sample   ID 00004444
public class FinalProgram {
	public static void main(String[] args) { new FinalMenu().menu(); }
}
