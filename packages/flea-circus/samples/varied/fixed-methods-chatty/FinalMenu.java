public class FinalMenu {
    public static void menu() {
        char choice;
        do {
            Heading.display();
            System.out.println("   A - Ring the bell!\n   B - Fun flea fact\n   X - Exit the tent");
            choice = Validator.getLetter("Enter A, B or X >> ");
            switch (choice) {
                case 'A' -> FleaProject.playRound(Validator.getInt("How many rings? (max 100,000) >> ", 1, 100000));
                case 'B' -> System.out.println("A flea can jump 50 times its own length!");
                case 'X' -> System.out.println("Thank You for Playing, come back soon");
                default -> System.out.println("Hmm, I don't know that one.");
            }
        } while (choice != 'X');
    }
}
