package edu.nowhere.finalproject;

// Name ....... Moe Madeup
// Student # .. 00041006
public class FinalProgram {

    public static void main(String[] args) {
        // TODO code application logic here
        FinalMenu.menu();
    }
}
