/**
 * CS 1 final project.
 * @author Ima Sample (00041003)
 */
public class FinalProgram {

    public static void main(String[] args) {
        new FinalMenu().menu();
        System.out.println("*** Thank You for Playing ***");
    }
}
