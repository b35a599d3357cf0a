// Moe Madeup #00000012
import java.awt.*;
import java.util.*;

public class balls {
  static double[] cx = new double[10], cy = new double[10], speed = new double[10];
  static int[] radius = new int[10];
  static DrawingPanel panel = new DrawingPanel(800, 500);

  public static void main(String[] args) {
    Random random = new Random();
    panel.setBackground(new Color(20, 20, 60));
    Graphics g = panel.getGraphics();
    float hue = random.nextFloat();
    for (int i = 0; i < 10; i++) {
      radius[i] = 10 + 3 * i;
      cx[i] = 50 + random.nextDouble() * 700;
      cy[i] = 50 + random.nextDouble() * 400;
      speed[i] = 16.5 - 1.5 * i; // big ones are slower
    }
    while (true) {
      panel.clear();
      for (int i = 0; i < 10; i++) {
        if (i < 5) bounce(cx, i, 800);
        else bounce(cy, i, 500);
        g.setColor(Color.getHSBColor(hue + i / 10f, 0.8f, 1f));
        g.fillOval((int) cx[i] - radius[i], (int) cy[i] - radius[i], 2 * radius[i], 2 * radius[i]);
      }
      panel.sleep(33);
    }
  }

  // moves a ball and keeps it inside
  static void bounce(double[] p, int i, int limit) {
    p[i] += speed[i];
    if (p[i] > limit - radius[i]) {
      p[i] = limit - radius[i];
      speed[i] = -Math.abs(speed[i]);
    } else if (p[i] < radius[i]) {
      p[i] = radius[i];
      speed[i] = Math.abs(speed[i]);
    }
  }
}
