import java.util.Random;
import java.util.Scanner;
// Homework 4. Reverse guessing game, the PC guess your number
public class Guess {
    final static int LIMIT = 100;
    static Scanner sc = new Scanner(System.in);
    static int bottom = 1, top = LIMIT;
    static int num;
    static boolean done = false;

    static void welcome() { // tells the rules
        System.out.println("*************************");
        System.out.println("*  WELCOME TO MY GAME!  *");
        System.out.println("*************************");
        System.out.println("Think a number 1-" + LIMIT + " and dont tell me.");
    }

    static void pick() { // new random number
        do {
            num = (int) (Math.random() * LIMIT) + 1;
        } while (num < bottom || num > top);
    }

    static void play() { // one round
        bottom = 1; top = LIMIT;
        done = false;
        while (done == false) {
            pick();
            System.out.println("Hmmm... " + num + "?");
            System.out.println("  h) go higher");
            System.out.println("  l) go lower");
            System.out.println("  correct) thats it");
            System.out.print("> ");
            String in = sc.nextLine().trim();
            switch (in) {
                case "h":
                    bottom = num + 1;
                    break;
                case "l":
                    top = num - 1;
                    break;
                case "correct":
                    done = true;
                    break;
                default:
                    System.out.println("???");
            }
        }
        System.out.println("Yesss!! I knew it was " + num);
    }

    public static void main(String[] args) {
        welcome();
        for (;;) {
            play();
            System.out.println("One more?");
            String r = sc.next();
            sc.nextLine();
            if (r.substring(0, 1).equalsIgnoreCase("n")) {
                System.out.println("ok bye");
                System.exit(0);
            }
        }
    }
}
