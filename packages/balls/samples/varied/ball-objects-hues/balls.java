/**
 * Ten bouncing balls, each an object that moves and draws itself.
 * @author Odette Fabricated, 50000401
 */
import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class balls {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 640;
    private static final int PER_GROUP = 5;

    /** A ball with a position and a velocity. */
    private static class Ball {
        private int x, y, dx, dy;
        private final int diameter;
        private final Color color;

        Ball(Random rng, int rank, boolean horizontal) {
            // Each rank has its own band of sizes, hues and speeds, so none can match.
            diameter = 20 + rank * 12 + rng.nextInt(10);
            color = Color.getHSBColor((rank + rng.nextFloat() / 2) / PER_GROUP, 0.8f, 1f);
            int speed = (2 + rank * 3 + rng.nextInt(3)) * (rng.nextBoolean() ? 1 : -1);
            dx = horizontal ? speed : 0;
            dy = horizontal ? 0 : speed;
            x = rng.nextInt(WIDTH - diameter);
            y = rng.nextInt(HEIGHT - diameter);
        }

        void step() {
            x = Math.max(0, Math.min(WIDTH - diameter, x + dx));
            y = Math.max(0, Math.min(HEIGHT - diameter, y + dy));
            if (x == 0 || x == WIDTH - diameter) dx = -dx;
            if (y == 0 || y == HEIGHT - diameter) dy = -dy;
        }

        void draw(Graphics g) {
            g.setColor(color);
            g.fillOval(x, y, diameter, diameter);
        }
    }

    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(WIDTH, HEIGHT);
        panel.setBackground(Color.BLACK);
        Graphics g = panel.getGraphics();
        Random rng = new Random();
        List<Ball> all = new ArrayList<>();
        for (int rank = 0; rank < PER_GROUP; rank++) {
            all.add(new Ball(rng, rank, false));
            all.add(new Ball(rng, rank, true));
        }
        while (true) {
            panel.clear();
            for (Ball ball : all) {
                ball.draw(g);
                ball.step();
            }
            panel.sleep(25);
        }
    }
}
