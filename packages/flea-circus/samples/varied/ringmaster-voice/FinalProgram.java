/* Author: Buck Notreal
 * ID#: 00041002
 * Driver for the flea circus */
package circus;

public class FinalProgram {
	public static void main(String[] args) {
		FinalMenu.menu();
	}
}
