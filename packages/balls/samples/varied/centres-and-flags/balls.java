// balls.java by Quinn Pretend. Positions are the middle of the ball.
import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

public class balls {
  public static void circle(Graphics g, double cx, double cy, int radius, Color c) {
    g.setColor(c);
    g.fillOval((int) (cx - radius), (int) (cy - radius), radius * 2, radius * 2);
  }

  public static void main(String[] args) {
    var panel = new DrawingPanel(600, 600);
    var g = panel.getGraphics();
    var dice = new Random(System.currentTimeMillis());
    double[] pos = new double[10];
    boolean[] forward = new boolean[10];
    for (int i = 0; i < 10; i++) {
      pos[i] = 100 + dice.nextDouble() * 400;
      forward[i] = dice.nextBoolean();
    }
    for (;;) {
      panel.clear();
      for (int i = 0; i < 10; i++) {
        int radius = 10 + 3 * i;
        double step = 2.5 + 1.5 * i;
        if (forward[i] == true) pos[i] += step;
        else pos[i] -= step;
        if (pos[i] + radius >= 600) forward[i] = false;
        if (pos[i] - radius <= 0) forward[i] = true;
        Color c = Color.getHSBColor(i / 10f, 1f, 0.9f);
        if (i < 5) circle(g, pos[i], 100 * (i + 1), radius, c);
        else circle(g, 100 * (i - 4), pos[i], radius, c);
      }
      panel.sleep(25);
    }
  }
}
