// Model-written sample: parallel arrays, with every value drawn at random.
import java.awt.*;
import java.util.*;

public class balls {
  static int W = 800, H = 600;
  static Random rand = new Random();
  static Color[] palette = {Color.RED, Color.BLUE, Color.PINK, Color.CYAN, Color.BLACK, Color.LIGHT_GRAY};

  static Color anyColor() {
    return new Color(rand.nextInt(256), rand.nextInt(256), rand.nextInt(256));
  }

  public static void main(String[] args) throws Exception {
    DrawingPanel panel = new DrawingPanel(W, H);
    Graphics2D g = panel.getGraphics();
    panel.setBackground(Color.LIGHT_GRAY);
    int[] x = new int[10], y = new int[10], size = new int[10], dx = new int[10], dy = new int[10];
    Color[] color = new Color[10];
    Integer[] order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int i = 0; i < 10; i++) {
      size[i] = 20 + rand.nextInt(60);
      color[i] = anyColor();
      x[i] = rand.nextInt(W - size[i]);
      y[i] = rand.nextInt(H - size[i]);
      if (i < 5) dy[i] = 1 + rand.nextInt(30);
      else dx[i] = 1 + rand.nextInt(30);
    }
    for (int frame = 0; true; frame++) {
      for (int i : order) {
        g.setColor(color[i]);
        g.fillOval(x[i], y[i], size[i], size[i]);
      }
      panel.sleep(100);
      g.clearRect(0, 0, W, H);
      for (int i : order) {
        x[i] += dx[i];
        y[i] += dy[i];
        if (x[i] < 0 || x[i] > W - size[i]) { dx[i] = -dx[i]; }
        if (y[i] < 0 || y[i] > H - size[i]) { dy[i] = -dy[i]; }
      }
    }
  }
}
