// Name: Rei Kamei (sample name)   No. 20990001
// This program is hit the number which user imagined, by using hint.
import java.util.*;

public class Guess {
    public static final int SAIDAI = 100; // it means maximum

    // Do explanation, and do game many time.
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        setsumei();
        boolean tsuzuku = true;
        while (tsuzuku) {
            gameOneTime(sc);
            System.out.println("Would you play with me one more time? (yes / no)");
            String kotae = sc.next();
            if (kotae.startsWith("y") || kotae.startsWith("Y")) {
                System.out.println("I am glad.");
            } else {
                tsuzuku = false;
            }
        }
        System.out.println("Thank you for your hard work.");
    }

    // Tell the rule to user.
    public static void setsumei() {
        System.out.println("Hello. This is number hitting game.");
        System.out.println("You imagine a number and computer will expect it.");
        System.out.println("Please teach me hint after each expect.");
    }

    // Play only one game.
    public static void gameOneTime(Scanner sc) {
        int shita = 1;
        int ue = SAIDAI;
        int kaisu = 0;
        String hint = "";
        System.out.println("Please imagine in 1 ~ " + SAIDAI + ". Keep it secret.");
        while (!hint.equals("correct")) {
            int yoso = (shita + ue + 1) / 2;
            kaisu++;
            System.out.println("Maybe, " + yoso + " is your number?");
            System.out.println("  (yours is more big -> h, more small -> l, same -> correct)");
            hint = sc.next();
            if (hint.equals("h")) {
                shita = yoso + 1;
                System.out.println("Sorry, " + yoso + " was too small.");
            }
            if (hint.equals("l")) {
                ue = yoso - 1;
                System.out.println("Sorry, " + yoso + " was too big.");
            }
        }
        System.out.println("I did it! I needed " + kaisu + " times.");
    }
}
