import java.awt.*;
import java.util.Random;
public class balls {
    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(500, 500);
        Color sky = new Color(200, 230, 255);
        panel.setBackground(sky);
        Graphics g = panel.getGraphics();
        Random rand = new Random();
        Color[] col = {Color.RED, Color.BLUE, Color.ORANGE, Color.MAGENTA, Color.BLACK};
        int[] size = {20, 30, 40, 50, 60};
        int[] vy = {4, 4, 6, 6, 8}, vx = {3, -5, 7, -9, 11};
        int[] y = new int[5], x = new int[5];
        for (int i = 0; i < 5; i++) { y[i] = rand.nextInt(400) + 10; x[i] = rand.nextInt(400) + 10; }
        for (int t = 0; t < 3000; t++) {
            for (int i = 0; i < 5; i++) { g.setColor(col[i]); g.fillOval(30 + 90 * i, y[i], size[i], size[i]); g.fillOval(x[i], 30 + 90 * i, size[i], size[i]); }
            panel.sleep(30);
            g.setColor(sky);
            for (int i = 0; i < 5; i++) {
                g.fillOval(30 + 90 * i, y[i], size[i], size[i]); // rub out
                g.fillOval(x[i], 30 + 90 * i, size[i], size[i]); // this too
                y[i] += vy[i]; x[i] += vx[i];
                if (y[i] < 0 || y[i] > 500 - size[i]) vy[i] *= -1;
                if (x[i] < 0 || x[i] > 500 - size[i]) vx[i] *= -1;
            }
        }
    }
}
