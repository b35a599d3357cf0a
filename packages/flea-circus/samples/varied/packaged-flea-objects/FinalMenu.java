package edu.example.circus;

public class FinalMenu {
    private static final int RING_LIMIT = 100_000;
    private final Validator validator;
    private final Heading heading;

    public FinalMenu(Validator validator, Heading heading) {
        this.validator = validator;
        this.heading = heading;
    }

    public void menu() {
        heading.print();
        while (validator.confirm("Start a new simulation? (Y/N): ")) {
            FleaProject simulation = new FleaProject(validator);
            simulation.advance(validator.readInt("Bell count", 1, RING_LIMIT));
            System.out.println(simulation);
            heading.print();
        }
        System.out.println("Thank You for Playing.");
    }
}
