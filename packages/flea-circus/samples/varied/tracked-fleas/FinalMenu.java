public class FinalMenu
{
    public void menu()
    {
        int pick;
        do
        {
            Heading.print();
            System.out.println("1) Ring the bell\n2) Instuctions\n3) Exit");
            pick = Validator.getInt("Selection: ", 1, 3);
            if (pick == 1)
            {
                FleaProject f = new FleaProject();
                int rings = Validator.getInt("Enter amount of bell rings: ", 1, 100000);
                for (int i = 1; i <= rings; i++) f.jump();
                f.results();
            }
            if (pick == 2) System.out.println("Fleas jump when the bell rings. Thats it");
        } while (pick != 3);
    }
}
