/*
 * Bouncing Balls
 * Max Makebelieve 00044002
 * Each balls object is one ball (we just did chapter 8).
 */
import java.awt.*;
import java.util.Random;

public class balls {
    private static DrawingPanel panel = new DrawingPanel(700, 700);
    private static Random rand = new Random();

    private int x, y, dx, dy, size;
    private Color color;

    // constructs a ball in a random place with a random color
    public balls(int size, int dx, int dy) {
        this.size = size;
        this.dx = dx;
        this.dy = dy;
        x = rand.nextInt(panel.getWidth() - size);
        y = rand.nextInt(panel.getHeight() - size);
        color = new Color(rand.nextInt(200) + 56, rand.nextInt(200) + 56, rand.nextInt(200) + 56);
    }

    // draws this ball
    public void draw(Graphics g) {
        g.setColor(color);
        g.fillOval(x, y, size, size);
    }

    // one step
    public void translate() {
        x += dx;
        y += dy;
        if (x <= 0) dx = Math.abs(dx);
        if (x >= panel.getWidth() - size) dx = -Math.abs(dx);
        if (y <= 0) dy = Math.abs(dy);
        if (y >= panel.getHeight() - size) dy = -Math.abs(dy);
    }

    public String toString() {
        return "(" + x + ", " + y + ")";
    }

    public static void main(String[] args) {
        System.out.println("Enjoy the show! Close the window to quit.");
        panel.setBackground(Color.BLACK);
        Graphics g = panel.getGraphics();
        balls[] all = new balls[10];
        for (int i = 0; i < 5; i++) {
            all[i] = new balls(25 + 12 * i, 0, rand.nextInt(12) + 4);
            all[i + 5] = new balls(80 - 11 * i, 4 + 3 * i, 0);
        }
        while (true) {
            panel.clear();
            for (balls b : all) {
                b.draw(g);
                b.translate();
            }
            panel.sleep(40);
        }
    }
}
