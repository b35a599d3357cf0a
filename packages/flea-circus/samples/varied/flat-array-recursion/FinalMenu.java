package edu.nowhere.finalproject;

public class FinalMenu {

    static final int FEWEST = 1;
    static final int MOST = 100000;
    static Validator check = new Validator();

    public static void menu() {
        new Heading().printHeading();
        System.out.println("900 fleas are sitting on a 30x30 grid waiting for you.");
        int bells = check.getIntInRange(check.in, "Bells to ring >> ", FEWEST, MOST);
        FleaProject sim = new FleaProject(bells);
        System.out.println(sim);
        if (check.getYes(check.in, "Go again? yes or no >> ")) {
            menu();
        } else {
            System.out.println("Ok bye. Thank You for Playing");
        }
    }
}
