import java.awt.*;
import java.util.*;
public class balls {
    static class Ball { int x, y, dx, dy, d; Color c; }
    public static void main(String[] args) {
        DrawingPanel p = new DrawingPanel(640, 480);
        Graphics g = p.getGraphics();
        Random r = new Random();
        ArrayList<Ball> all = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            Ball b = new Ball();
            b.d = 14 + 6 * i;
            b.c = Color.getHSBColor(i / 10f, 0.9f, 0.9f);
            b.x = r.nextInt(640 - b.d); b.y = r.nextInt(480 - b.d);
            if (i % 2 == 0) b.dx = 2 + i; else b.dy = 3 + r.nextInt(9);
            all.add(b);
        }
        while (true) {
            g.setColor(Color.BLACK); g.fillRect(0, 0, 640, 480);
            for (Ball b : all) {
                b.x += b.dx; b.y += b.dy;
                if (b.x <= 0) b.dx = Math.abs(b.dx);
                if (b.x + b.d >= 640) b.dx = -Math.abs(b.dx);
                if (b.y <= 0) b.dy = Math.abs(b.dy);
                if (b.y + b.d >= 480) b.dy = -Math.abs(b.dy);
                g.setColor(b.c); g.fillOval(b.x, b.y, b.d, b.d);
                g.setColor(Color.WHITE); g.drawOval(b.x, b.y, b.d, b.d);
            }
            p.sleep(20);
        }
    }
}
