import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Random;

/** Ten shiny balls. I added a white spot so they look 3D */
public class balls {
    static Random gen = new Random();

    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(700, 500);
        panel.setBackground(Color.BLACK);
        Graphics g = panel.getGraphics();
        ArrayList<Ball> list = new ArrayList<Ball>();
        for (int i = 1; i <= 5; i++) {
            list.add(new Ball(i * 110, 250, 0, 2.5 + i * 1.5, 10 + 5 * i));
            list.add(new Ball(350, i * 80, 1.5 + i * 2.25, 0, 8 + 6 * i));
        }
        while (true) {
            panel.clear();
            for (Ball b : list) {
                b.move();
                b.draw(g);
            }
            panel.sleep(25);
        }
    }
}

class Ball {
    double cx, cy, vx, vy;
    int r;
    Color color = Color.getHSBColor(balls.gen.nextFloat(), 0.9f, 1f);

    Ball(double cx, double cy, double vx, double vy, int r) {
        this.cx = cx; this.cy = cy; this.vx = vx; this.vy = vy; this.r = r;
    }

    void move() {
        cx += vx;
        cy += vy;
        if (cx - r < 0) { cx = r; vx = -vx; }
        if (cx + r > 700) { cx = 700 - r; vx = -vx; }
        if (cy - r < 0) { cy = r; vy = -vy; }
        if (cy + r > 500) { cy = 500 - r; vy = -vy; }
    }

    void draw(Graphics g) {
        g.setColor(color);
        g.fillOval((int) (cx - r), (int) (cy - r), 2 * r, 2 * r);
        g.setColor(Color.WHITE);
        g.fillOval((int) (cx - r / 2), (int) (cy - r / 2), r / 3, r / 3);
    }
}
