public class FinalMenu
{
    public void menu()
    {
        String choice = "y";
        while (choice.equalsIgnoreCase("y"))
        {
            PlaceholderHeading.getHeading("Final Program - Fleas");
            int rings = Validator.getIntWithinRange(Validator.sc, "Enter number of bell rings: ", 1, 100000);

            FleaProject fp = new FleaProject();
            fp.simulate(rings);
            System.out.println(fp.getResults());

            choice = Validator.getChoice(Validator.sc, "Continue? (y/n): ", "y", "n");
            System.out.println();
        }
        System.out.println("Thank You for Playing");
    }
}
