public class FinalMenu {
    public static void menu() {
        int again;
        do {
            new Heading();
            System.out.println("How many rings? Anything from 1 to 100,000.");
            int rings = Validator.between(1, 100000);
            System.out.println("Ringing " + rings + " times...");
            System.out.println(FleaProject.play(rings));
            System.out.println("Another round? 1 = yes, 2 = no");
            again = Validator.between(1, 2);
        } while (again == 1);
        System.out.println("Thank You for Playing");
    }
}
