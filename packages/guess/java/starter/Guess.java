// TODO: replace this line with a comment that says what the program does.

import java.util.*;

public class Guess {
    // TODO: declare a constant for the maximum.

    // TODO: replace this line with a comment on main.
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        // TODO: introduce the game, then play games for as long as the user likes.
        System.out.println("This game is not written yet. README.md says what it should do.");
    }

    // TODO: write a method that introduces the game.

    // TODO: write a method that plays one game. Pass it the Scanner.
}
