import java.awt.*;
import java.util.*;

// Name: Noor Pretend
public class balls {
    public static final int W = 800, H = 600;
    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(W, H);
        panel.setBackground(Color.LIGHT_GRAY);
        Graphics g = panel.getGraphics();
        Random r = new Random();
        int[] size = {20, 30, 40, 50, 60};
        Color[] color = {Color.RED, Color.BLUE, Color.GREEN, Color.ORANGE, Color.BLACK};
        int[] x = new int[5], y = new int[5], v = new int[5], x2 = new int[5], y2 = new int[5], v2 = new int[5];
        int speeed = r.nextInt(20) + 5;
        for (int i = 0; i < 5; i++) {
            x[i] = r.nextInt(W - 60); v[i] = r.nextInt(30) + 1;
            x2[i] = r.nextInt(400); y2[i] = r.nextInt(H - 60); v2[i] = speeed;
        }
        while (true) {
            for (int i = 0; i < 5; i++) {
                g.setColor(color[i]);
                g.fillOval(x[i], y[i], size[i], size[i]);
                g.fillOval(x2[i], y2[i], size[i], size[i]);
                v[i] = turn(y[i], v[i], size[i]);    y[i] += v[i];
                v2[i] = turn(x2[i], v2[i], size[i]); x2[i] += v2[i];
            }
            panel.sleep(100);
            panel.clear();
        }
    }
    // flips it at the wall
    public static int turn(int pos, int v, int size) {
        if (pos < 0 || pos + size > H) return -v;
        return v;
    }
}
