// Model-written sample: objects with fractional speeds, drawn as shapes through a moved copy of the pen.
import java.awt.*;
import java.awt.geom.*;
import java.util.ArrayList;

public class balls {
  public static void main(String[] args) throws InterruptedException {
    DrawingPanel panel = new DrawingPanel(640, 480);
    Graphics2D g = panel.getGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setFont(new Font("Serif", Font.BOLD, 20));
    g.setStroke(new BasicStroke(2));
    ArrayList<Mover> movers = new ArrayList<>();
    for (int i = 0; i < 10; i++) movers.add(new Mover(i));
    while (true) {
      g.setPaint(Color.DARK_GRAY);
      g.fill(new Rectangle(panel.getSize()));
      g.setPaint(Color.WHITE);
      g.drawString("Balls", 320 - g.getFontMetrics().stringWidth("Balls") / 2, 30);
      for (Mover mover : movers) mover.step(g, panel.getWidth(), panel.getHeight());
      Thread.sleep(16);
    }
  }
}

class Mover {
  double x = 100 + Math.random() * 400, y = 100 + Math.random() * 250, vx, vy, radius;
  Color color;

  Mover(int i) {
    radius = 8 + 3.5 * i;
    color = Color.getHSBColor(i / 10f, 1, 1);
    if (i % 2 == 0) vx = 2 + 0.35 * i;
    else vy = 2 + Math.random() * 4;
  }

  void step(Graphics2D g, int width, int height) {
    x += vx;
    y += vy;
    if (x < radius) vx = Math.abs(vx);
    if (x > width - radius) vx = -Math.abs(vx);
    if (y < radius) vy = Math.abs(vy);
    if (y > height - radius) vy = -Math.abs(vy);
    Graphics2D pen = (Graphics2D) g.create();
    pen.translate(x, y);
    pen.setPaint(new GradientPaint(0, 0, color, 20, 20, Color.WHITE));
    pen.fill(new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
    pen.dispose();
  }
}
