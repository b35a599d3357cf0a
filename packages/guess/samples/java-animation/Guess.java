// Bouncing balls. Five green balls already move up and down: README.md says what to add.

import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

public class Guess {
    static final int WIDTH = 800;
    static final int HEIGHT = 600;
    static final int BALLS = 5;
    static final int SIZE = 50;
    static final int TOP_SPEED = 30;
    static final int PAUSE = 100;

    public static void main(String[] args) {
        DrawingPanel panel = new DrawingPanel(WIDTH, HEIGHT);
        panel.setBackground(Color.LIGHT_GRAY);
        Graphics g = panel.getGraphics();
        Random random = new Random();

        // Ball i has its top left corner at (x[i], y[i]), and moves speed[i] pixels in each frame.
        int[] x = new int[BALLS];
        int[] y = new int[BALLS];
        int[] speed = new int[BALLS];
        for (int i = 0; i < BALLS; i++) {
            x[i] = random.nextInt(WIDTH - SIZE);
            y[i] = 0;
            speed[i] = random.nextInt(TOP_SPEED) + 1;
        }

        while (true) {
            g.setColor(Color.GREEN);
            for (int i = 0; i < BALLS; i++) {
                g.fillOval(x[i], y[i], SIZE, SIZE);
            }
            panel.sleep(PAUSE);
            panel.clear();

            for (int i = 0; i < BALLS; i++) {
                y[i] += speed[i];
                if (y[i] < 0 || y[i] + SIZE > HEIGHT) {
                    speed[i] = -speed[i];
                }
            }
        }
    }
}
