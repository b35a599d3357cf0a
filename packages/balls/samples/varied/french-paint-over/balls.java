// DUPONT-FICTIF Jeanne, numero etudiant 00000075
// Ten balls who rebound. For efface them I paint again with the color of the bottom.
import java.awt.*;
import java.util.Random;

public class balls {
    static Random hasard = new Random();

    public static void main(String[] args) {
        DrawingPanel fenetre = new DrawingPanel(700, 550);
        Color fond = Color.WHITE;
        fenetre.setBackground(fond);
        Graphics crayon = fenetre.getGraphics();

        int[] tailleV = {20, 35, 50, 65, 80};
        int[] tailleH = {70, 55, 45, 30, 25};
        Color[] couleurV = {Color.BLUE, Color.RED, Color.GREEN, Color.ORANGE, Color.BLACK};
        Color[] couleurH = {Color.PINK, Color.CYAN, Color.MAGENTA, Color.GRAY, Color.BLUE};
        int[] y = new int[5];
        int[] x = new int[5];
        int[] vitesseV = new int[5];
        int[] vitesseH = new int[5];
        boolean[] descend = {true, true, true, true, true};
        boolean[] aDroite = {true, true, true, true, true};
        for (int i = 0; i < 5; i++) {
            vitesseV[i] = 4 + hasard.nextInt(12);
            vitesseH[i] = 2 + 4 * i + hasard.nextInt(4); // like this never two sames
        }

        while (true) {
            for (int i = 0; i < 5; i++) {
                rond(crayon, couleurV[i], 90 + 120 * i, y[i], tailleV[i]);
                rond(crayon, couleurH[i], x[i], 70 + 100 * i, tailleH[i]);
            }
            fenetre.sleep(50);
            for (int i = 0; i < 5; i++) {
                rond(crayon, fond, 88 + 120 * i, y[i] - 2, tailleV[i] + 4); // more big, else it rests a border
                rond(crayon, fond, x[i] - 2, 68 + 100 * i, tailleH[i] + 4);
            }
            for (int i = 0; i < 5; i++) {
                if (descend[i]) y[i] = y[i] + vitesseV[i];
                else y[i] = y[i] - vitesseV[i];
                if (y[i] + tailleV[i] >= fenetre.getHeight()) descend[i] = false;
                if (y[i] <= 0) descend[i] = true;

                if (aDroite[i]) x[i] = x[i] + vitesseH[i];
                else x[i] = x[i] - vitesseH[i];
                if (x[i] + tailleH[i] >= fenetre.getWidth()) aDroite[i] = false;
                if (x[i] <= 0) aDroite[i] = true;
            }
        }
    }

    // design one ball
    static void rond(Graphics crayon, Color c, int x, int y, int taille) {
        crayon.setColor(c);
        crayon.fillOval(x, y, taille, taille);
    }
}
