package finalproject;

/*
 * Name: Carla Notreal
 * Student ID: 50000103
 */
public class FinalProgram {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		FinalMenu myMenu = new FinalMenu();
		myMenu.menu();
	}

}
