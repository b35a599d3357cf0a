import java.awt.*;
import java.util.Random;
public class balls {
    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(800, 600);
        Graphics2D g = (Graphics2D) panel.getGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Random random = new Random();
        int[][] up = new int[5][], side = new int[5][];
        for (int i = 0; i < 5; i++) {
            up[i] = new int[] {random.nextInt(700), 0, 25 + i * 10, random.nextInt(20) + 5};
            side[i] = new int[] {0, random.nextInt(500), 70 - i * 8, random.nextInt(25) + 1};
        }
        int frame = 0;
        while (true) {
            g.setColor(Color.BLACK); g.drawString("Frame " + frame++, 10, 20);
            for (int i = 0; i < 5; i++) { g.setColor(new Color(50 * i, 0, 200)); g.fillOval(up[i][0], up[i][1], up[i][2], up[i][2]); }
            for (int j = 0; j < 5; j++) { g.setColor(new Color(255, 50 * j, 0)); g.fillOval(side[j][0], side[j][1], side[j][2], side[j][2]); }
            panel.sleep(50);
            panel.clear();
            for (int[] b : up) { b[1] += b[3]; if (b[1] < 0 || b[1] + b[2] > 600) b[3] = -b[3]; }
            for (int[] b : side) { b[0] += b[3]; if (b[0] < 0 || b[0] + b[2] > 800) b[3] = -b[3]; }
        }
    }
}
