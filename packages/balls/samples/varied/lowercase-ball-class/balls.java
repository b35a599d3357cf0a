/*
 * To change this license header, choose License Headers in Project Properties.
 */
import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Random;

class ball {
    int x, y, dx, dy, d;
    Color c;

    void move(int w, int h) {
        x += dx;
        y += dy;
        if (x <= 0) dx = Math.abs(dx);
        if (x + d >= w) dx = -Math.abs(dx);
        if (y <= 0) dy = Math.abs(dy);
        if (y + d >= h) dy = -Math.abs(dy);
    }

    void paint(Graphics g) {
        g.setColor(c);
        g.fillOval(x, y, d, d);
        g.setColor(Color.BLACK);
        g.drawOval(x, y, d, d);
    }
}

public class balls {
    public static void main(String[] args) {
        DrawingPanel window = new DrawingPanel(640, 480);
        Random rand = new Random();
        ArrayList<ball> list = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            ball b = new ball();
            b.d = 18 + 6 * i;
            b.x = rand.nextInt(550);
            b.y = rand.nextInt(400);
            b.c = new Color(rand.nextFloat(), rand.nextFloat(), rand.nextFloat());
            if (i % 2 == 0) b.dx = i + 3;
            else b.dy = rand.nextInt(9) + 3;
            list.add(b);
        }
        while (true) {
            window.clear();
            for (ball b : list) {
                b.move(window.getWidth(), window.getHeight());
                b.paint(window.getGraphics());
            }
            window.sleep(30);
        }
    }
}
