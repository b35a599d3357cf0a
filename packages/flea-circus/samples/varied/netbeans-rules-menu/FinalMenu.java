package finalprogram;

public class FinalMenu {

    public void menu() {
        int pick = 0;
        while (pick != 4) {
            McSampleHeading.getHeading("Final Project");
            System.out.println("\t1)\tRead the rules");
            System.out.println("\t2)\tStart the flea circus");
            System.out.println("\t3)\tAbout this program");
            System.out.println("\t4)\tQuit");
            pick = Validator.getInt("Please make a selection: ", 1, 4);
            switch (pick) {
                case 1:
                    System.out.println("A 30x30 grid of squares contains 900 fleas, initially one flea per square.");
                    System.out.println("When a bell is rung, each flea jumps to an adjacent square at random");
                    System.out.println("(usually 4 possibilities, except for fleas on the edge or at the corners).");
                    break;
                case 2:
                    int n = Validator.getInt("How many times would you like to ring the bell? ", 1, 100000);
                    FleaProject fp = new FleaProject();
                    fp.run(n);
                    break;
                case 3:
                    System.out.println("Version 1.2, written by Testy McSample. No fleas were harmed.");
                    break;
                default:
                    System.out.println("Thank You for Playing");
            }
        }
    }
}
