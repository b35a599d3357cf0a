// Bouncing balls: five go up and down, and five go left and right.
// Within each five, every ball has a size, a colour and a speed of its own.

import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class balls {
    static final int WIDTH = 800;
    static final int HEIGHT = 600;
    static final int PAUSE = 40;
    static final int BALLS_EACH_WAY = 5;

    // Each five is dealt its values from these lists, like cards, so no two get the same one.
    static final List<Integer> SIZES = List.of(20, 30, 40, 50, 60, 70, 80);
    static final List<Integer> SPEEDS = List.of(3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    static final List<Color> COLORS = List.of(
        Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN, Color.BLUE, Color.MAGENTA);

    static final Random RANDOM = new Random();

    /** One ball: how it looks, where it is and where it is going. */
    static class Ball {
        private final int size;
        private final Color color;
        // The top left corner of the square around the ball.
        private int x;
        private int y;
        // How far it moves in each frame, to the right and downwards.
        private int dx;
        private int dy;

        /** Puts a ball at a random place, wholly inside the panel. */
        Ball(int size, Color color, int dx, int dy) {
            this.size = size;
            this.color = color;
            this.x = RANDOM.nextInt(WIDTH - size);
            this.y = RANDOM.nextInt(HEIGHT - size);
            this.dx = dx;
            this.dy = dy;
        }

        /** Draws the ball where it is now. */
        void draw(Graphics g) {
            g.setColor(color);
            g.fillOval(x, y, size, size);
        }

        /** Takes one step. It turns round first if the step would cross an edge, so it never sticks. */
        void move() {
            if (!fits(x + dx, WIDTH)) {
                dx = -dx;
            }
            if (!fits(y + dy, HEIGHT)) {
                dy = -dy;
            }
            x += dx;
            y += dy;
        }

        /** Whether the ball would lie between 0 and edge if it began at start. */
        private boolean fits(int start, int edge) {
            return start >= 0 && start + size <= edge;
        }
    }

    /** Opens the panel and animates the balls, for ever. */
    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(WIDTH, HEIGHT);
        panel.setBackground(Color.LIGHT_GRAY);
        Graphics g = panel.getGraphics();

        List<Ball> balls = new ArrayList<>();
        addBalls(balls, 0, 1); // up and down
        addBalls(balls, 1, 0); // left and right

        while (true) {
            panel.clear();
            for (Ball ball : balls) {
                ball.draw(g);
                ball.move();
            }
            panel.sleep(PAUSE);
        }
    }

    /** Adds five different balls that set off the same way: 1 means yes, and 0 no. */
    static void addBalls(List<Ball> balls, int right, int down) {
        List<Integer> sizes = new ArrayList<>(SIZES);
        List<Color> colors = new ArrayList<>(COLORS);
        List<Integer> speeds = new ArrayList<>(SPEEDS);
        for (int i = 0; i < BALLS_EACH_WAY; i++) {
            int speed = takeOne(speeds);
            balls.add(new Ball(takeOne(sizes), takeOne(colors), speed * right, speed * down));
        }
    }

    /** Removes a random item from the list and returns it, so that it cannot come up again. */
    static <Item> Item takeOne(List<Item> items) {
        return items.remove(RANDOM.nextInt(items.size()));
    }
}
