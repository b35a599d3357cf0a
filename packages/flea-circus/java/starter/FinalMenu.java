/** Talks to the user. */
public class FinalMenu {
    /** Plays rounds until the user chooses to exit. */
    public static void menu() {
        // TODO: show the heading and the menu, ask for the rings through Validator, and play a round.
        // TODO: repeat until the user wants to stop, then thank them.
        System.out.println("The circus is not open yet.");
    }
}
