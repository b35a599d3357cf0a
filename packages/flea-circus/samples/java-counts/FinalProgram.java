// A model-written sample: two static count grids, rings first, and y/n afterwards.
public class FinalProgram {
    public static void main(String[] args) {
        FinalMenu m = new FinalMenu();
        m.Menu();
    }
}
