import java.awt.*;
import java.util.Random;
public class balls {
    static Random dice = new Random();
    static void shiny(Graphics g, double cx, double cy, int r, Color c) {
        g.setColor(c);
        g.fillOval((int) cx - r, (int) cy - r, 2 * r, 2 * r);
        g.setColor(Color.WHITE);
        g.fillOval((int) cx - r / 2, (int) cy - r / 2, r / 3, r / 3);
    }
    public static void main(String[] args) {
        DrawingPanel w = new DrawingPanel(900, 450);
        w.setBackground(Color.DARK_GRAY);
        Graphics g = w.getGraphics();
        double[] pos = new double[10], v = new double[10];
        int[] r = new int[10];
        Color[] c = new Color[10];
        for (int i = 0; i < 10; i++) {
            pos[i] = 100 + dice.nextInt(200); v[i] = 2.5 + 1.25 * i; r[i] = 10 + dice.nextInt(30);
            c[i] = new Color(dice.nextInt(256), dice.nextInt(256), dice.nextInt(256));
        }
        while (true) {
            w.clear();
            for (int i = 0; i < 10; i++) {
                int end = i < 5 ? w.getHeight() : w.getWidth();
                if (pos[i] + v[i] < r[i] || pos[i] + v[i] > end - r[i]) v[i] = -v[i];
                pos[i] += v[i];
                if (i < 5) shiny(g, 150 * (i + 1), pos[i], r[i], c[i]); else shiny(g, pos[i], 75 * (i - 4), r[i], c[i]);
            }
            w.sleep(25);
        }
    }
}
