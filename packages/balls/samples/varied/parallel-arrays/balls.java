// Tilly Testcase - bouncing balls
import java.awt.*;
import java.util.*;

public class balls {
    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(700, 500);
        Graphics g = panel.getGraphics();
        Random rand = new Random();
        Color[] colors = {Color.RED, Color.BLUE, Color.GREEN, Color.ORANGE, Color.MAGENTA};
        int[] size = {20, 30, 40, 50, 60};
        int[] vx = new int[5], vy = new int[5], vs = new int[5];
        int[] hx = new int[5], hy = new int[5], hs = {3, 6, 9, 12, 15};
        for (int i = 0; i < 5; i++) {
            vx[i] = rand.nextInt(640);
            vs[i] = rand.nextInt(15) + 2;
            hy[i] = rand.nextInt(440);
        }
        while (true) {
            for (int i = 0; i < 5; i++) {
                g.setColor(colors[i]);
                g.fillOval(vx[i], vy[i], size[i], size[i]);
                g.fillOval(hx[i], hy[i], size[i], size[i]);
            }
            panel.sleep(40);
            panel.clear();
            for (int i = 0; i < 5; i++) {
                vy[i] += vs[i];
                hx[i] += hs[i];
                if (vy[i] < 0 || vy[i] + size[i] > 500) vs[i] = -vs[i];
                if (hx[i] < 0 || hx[i] + size[i] > 700) hs[i] = -hs[i];
            }
        }
    }
}
