// NEON BOUNCE DELUXE -- Dazzle McInvented, #8080808
// Extras: starfield, white rims, and a live bounce counter!
import java.awt.*;
import java.util.Random;

public class balls {
    static final int W = 960, H = 640, N = 10, STARS = 40;

    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(W, H);
        panel.setBackground(new Color(8, 8, 30));
        Graphics2D g = panel.getGraphics();
        g.setFont(new Font("Monospaced", Font.BOLD, 16));
        Random rng = new Random();
        System.out.println("Enjoy the show!");

        double[] x = new double[N], y = new double[N], vx = new double[N], vy = new double[N];
        int[] d = new int[N];
        Color[] neon = new Color[N];
        float hue = rng.nextFloat();
        for (int i = 0; i < N; i++) {
            d[i] = 24 + 7 * i + rng.nextInt(6);
            neon[i] = Color.getHSBColor(hue + (float) i / N, 0.9f, 1f);
            x[i] = rng.nextInt(W - d[i]);
            y[i] = rng.nextInt(H - d[i]);
            double pace = (14 - i + rng.nextDouble() / 2) * (rng.nextBoolean() ? 1 : -1); // big ones are heavier
            if (i % 2 == 0) vx[i] = pace; else vy[i] = pace;
        }
        Point[] stars = new Point[STARS];
        for (int i = 0; i < STARS; i++) stars[i] = new Point(rng.nextInt(W), rng.nextInt(H));

        int bounces = 0;
        while (true) {
            panel.clear();
            g.setColor(Color.WHITE);
            for (Point s : stars) g.fillRect(s.x, s.y, 2, 2);
            for (int i = 0; i < N; i++) {
                g.setColor(neon[i]);
                g.fillOval((int) x[i], (int) y[i], d[i], d[i]);
                g.setColor(Color.WHITE);
                g.drawOval((int) x[i], (int) y[i], d[i], d[i]);
                x[i] += vx[i];
                y[i] += vy[i];
                if (x[i] < 0 || x[i] > W - d[i]) { vx[i] = -vx[i]; bounces++; }
                if (y[i] < 0 || y[i] > H - d[i]) { vy[i] = -vy[i]; bounces++; }
            }
            g.drawString("BOUNCES: " + bounces, 12, 22);
            panel.sleep(1000 / 50);
        }
    }
}
