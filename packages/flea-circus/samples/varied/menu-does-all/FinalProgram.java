// Rex Fictional, ran out of time to split it up sorry
public class FinalProgram {
    public static void main(String[] args) { FinalMenu.menu(); }
}
