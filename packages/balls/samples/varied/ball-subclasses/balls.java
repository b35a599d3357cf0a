import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Bouncing balls, using inheritance (chapter 9).
 * @author Polly Morphic, Z0000009
 */
public class balls {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 600;
    private static final Random RANDOM = new Random();

    private abstract static class Ball {
        protected int x, y, velocity;
        protected final int diameter;
        private final Color colour = new Color(RANDOM.nextInt(220), RANDOM.nextInt(220), RANDOM.nextInt(220));

        Ball(int diameter, int velocity) {
            this.diameter = diameter;
            this.velocity = velocity;
            this.x = RANDOM.nextInt(WIDTH - diameter);
            this.y = RANDOM.nextInt(HEIGHT - diameter);
        }

        /** Turns round first if the next step would leave the panel. */
        protected int advance(int position, int limit) {
            if (position + velocity < 0 || position + velocity + diameter > limit) {
                velocity = -velocity;
            }
            return position + velocity;
        }

        void draw(Graphics g) {
            g.setColor(colour);
            g.fillOval(x, y, diameter, diameter);
        }

        abstract void move();
    }

    private static class VerticalBall extends Ball {
        VerticalBall(int diameter, int velocity) { super(diameter, velocity); }

        @Override
        void move() { y = advance(y, HEIGHT); }
    }

    private static class HorizontalBall extends Ball {
        HorizontalBall(int diameter, int velocity) { super(diameter, velocity); }

        @Override
        void move() { x = advance(x, WIDTH); }
    }

    /** Returns the numbers of a range in random order, so that none repeats. */
    private static List<Integer> deck(int from, int to) {
        List<Integer> values = new ArrayList<>();
        for (int v = from; v <= to; v++) {
            values.add(v);
        }
        Collections.shuffle(values, RANDOM);
        return values;
    }

    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(WIDTH, HEIGHT);
        Graphics g = panel.getGraphics();
        List<Integer> sizes = deck(20, 80), speeds = deck(3, 18);
        List<Ball> scene = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            scene.add(new VerticalBall(sizes.remove(0), speeds.remove(0)));
            scene.add(new HorizontalBall(sizes.remove(0), speeds.remove(0)));
        }
        while (true) {
            scene.forEach(ball -> ball.draw(g));
            panel.sleep(40);
            panel.clear();
            scene.forEach(Ball::move);
        }
    }
}
