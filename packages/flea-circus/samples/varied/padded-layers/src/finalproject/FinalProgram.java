/*
 * To change this license header, choose License Headers in Project Properties.
 */
package finalproject;

public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu m=new FinalMenu();
        m.Menu();
    }
}
