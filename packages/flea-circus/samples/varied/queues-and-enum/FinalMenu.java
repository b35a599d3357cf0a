public class FinalMenu {
    private static final int AGAIN = 1, STOP = 2;
    private Validator v;

    public FinalMenu(Validator v) { this.v = v; }

    public void menu() {
        String name = v.word("What is your name? ");
        int answer = AGAIN;
        while (answer != STOP) {
            Heading.display();
            int rings = v.between(name + ", how many times shall the bell ring? ", 1, 100000);
            FleaProject circus = new FleaProject(v);
            long t = System.currentTimeMillis();
            circus.perform(rings);
            System.out.print(circus);
            System.out.println("(took " + (System.currentTimeMillis() - t) + " ms)");
            answer = v.between("Another round? 1=yes 2=no: ", AGAIN, STOP);
        }
        System.out.println("Thank You for Playing, " + name);
    }
}
