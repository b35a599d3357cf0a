package edu.example.circus;

/**
 * Application entry point.
 * @author Ada Placeholder (S0000042)
 */
public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu ui = new FinalMenu(new Validator(), new Heading("Flea Circus Simulator"));
        ui.menu();
    }
}
