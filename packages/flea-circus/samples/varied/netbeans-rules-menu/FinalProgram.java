/*
 * To change this template, choose Tools | Templates
 * and open the template in the editor.
 */
package finalprogram;

/**
 * @author Testy McSample
 */
public class FinalProgram {

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        // TODO code application logic here
        FinalMenu fm = new FinalMenu();
        fm.menu();
    }
}
