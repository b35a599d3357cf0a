import java.awt.*;
import java.util.*;

public class balls {
  static class Dot {
    double cx, cy, v;
    int r;
    boolean sideways;
    Color fill;

    void tick(int w, int h) {
      double pos = (sideways ? cx : cy) + v;
      int end = (sideways ? w : h) - r;
      if (pos < r || pos > end) {
        pos = Math.max(r, Math.min(end, pos));
        v = -v;
      }
      if (sideways) cx = pos; else cy = pos;
    }

    void render(Graphics g) {
      g.setColor(fill);
      g.fillOval((int) cx - r, (int) cy - r, r * 2, r * 2);
    }
  }

  public static void main(String[] args) {
    var stage = new DrawingPanel(960, 540);
    stage.setBackground(new Color(0x121212)); // dark mode
    var g = stage.getGraphics();
    var rng = new Random();
    var dots = new ArrayList<Dot>();
    float hue = rng.nextFloat();
    for (int i = 0; i < 10; i++) {
      Dot d = new Dot();
      d.sideways = i % 2 == 0;
      d.r = 10 + i * 3;
      d.v = 2.5 + i * 0.75;
      d.cx = 50 + rng.nextInt(860);
      d.cy = 50 + rng.nextInt(440);
      d.fill = Color.getHSBColor(hue + i / 10f, 0.7f, 1f);
      dots.add(d);
    }
    while (true) {
      dots.forEach(d -> d.render(g));
      stage.sleep(16);
      stage.clear();
      dots.forEach(d -> d.tick(stage.getWidth(), stage.getHeight()));
    }
  }
}
