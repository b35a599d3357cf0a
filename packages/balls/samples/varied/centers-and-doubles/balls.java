// Name: Gus Invented      ID: 00044006
// Bouncing balls, adapted from the projectile case study so it uses doubles.

import java.awt.*;
import java.util.*;

public class balls {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 480;
    public static final int STEPS = 3000;
    // public static final double ACCELERATION = -9.81;

    public static void main(String[] args) {
        giveIntro();
        DrawingPanel panel = new DrawingPanel(WIDTH, HEIGHT);
        panel.setBackground(Color.DARK_GRAY);
        Graphics g = panel.getGraphics();
        Random r = new Random();

        double[] center = new double[10];
        double[] velocity = new double[10];
        int[] lane = new int[10];
        int[] radius = new int[10];
        for (int i = 0; i < 10; i++) {
            radius[i] = 10 + 5 * (i % 5);
            center[i] = 100 + r.nextDouble() * 250;
            lane[i] = 60 + 85 * (i % 5) + r.nextInt(20);
            velocity[i] = 3 + 2.5 * (i % 5) + r.nextDouble();
        }

        for (int t = 1; t <= STEPS; t++) {
            panel.clear();
            for (int i = 0; i < 10; i++) {
                g.setColor(Color.getHSBColor(i / 10f, 0.8f, 1f));
                int wall;
                if (i < 5) {
                    circle(g, lane[i], center[i], radius[i]);
                    wall = HEIGHT;
                } else {
                    circle(g, center[i], lane[i], radius[i]);
                    wall = WIDTH;
                }
                double next = center[i] + velocity[i];
                if (next - radius[i] < 0 || next + radius[i] > wall) {
                    velocity[i] = -velocity[i];
                }
                center[i] += velocity[i];
            }
            panel.sleep(25);
        }
    }

    // explains the program to the user
    public static void giveIntro() {
        System.out.println("This program bounces ten rainbow balls for " + STEPS + " steps.");
    }

    // draws a circle around the given center
    public static void circle(Graphics g, double x, double y, int radius) {
        g.fillOval((int) Math.round(x) - radius, (int) Math.round(y) - radius, 2 * radius, 2 * radius);
    }
}
