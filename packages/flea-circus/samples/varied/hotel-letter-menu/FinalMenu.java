package hotel;
public class FinalMenu {
    static void menu() {
        String wish = "";
        while (!wish.equals("X")) {
            Heading.greet();
            System.out.println("R) Ring the bell\nX) Exit\nHow may I help you?");
            wish = Validator.word().toUpperCase();
            if (wish.equals("R")) {
                System.out.println("Certainly. How many rings?");
                new FleaProject().night(Validator.number(1, 100000));
            } else if (!wish.equals("X")) System.out.println("I beg your pardon?");
        }
        System.out.println("Thank You for Playing");
    }
}
