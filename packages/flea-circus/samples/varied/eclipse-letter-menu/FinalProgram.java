package edu.example.cis150;

public class FinalProgram {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		new FinalMenu().menu();
	}

}
