// program is search your number like house in the street. computer guess, you give hint
package curso;

import java.util.Scanner;

public class Guess {
    final static int ULTIMO = 100;
    static int record = 0;

    // begin
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        presentar();
        boolean fin = false;
        while (!fin) {
            System.out.println("== new parcel ==");
            int paradas = jugar(teclado, 1, ULTIMO);
            if (record == 0 || paradas < record) record = paradas;
            System.out.println("delivered! stops: " + paradas + " (my best: " + record + ")");
            System.out.println("you want play one more time? yes/no");
            fin = Character.toLowerCase(teclado.next().charAt(0)) != 'y';
        }
        System.out.println("ok chao");
    }

    // explain the game
    static void presentar() {
        System.out.println("My street have " + ULTIMO + " houses. You think the number of one and I guess it.");
        System.out.println("write h if is more high, l if is more low, correct if is yours");
    }

    // play one game, call himself with the piece of street that rest
    static int jugar(Scanner teclado, int desde, int hasta) {
        int casa = desde + (hasta - desde) / 2;
        System.out.println("knock knock, is number " + casa + " ?");
        String r = teclado.next();
        if (r.equals("correct")) return 1;
        else if (r.equals("h")) return 1 + jugar(teclado, casa + 1, hasta);
        else if (r.equals("l")) return 1 + jugar(teclado, desde, casa - 1);
        System.out.println("no understand");
        return jugar(teclado, desde, hasta);
    }
}
