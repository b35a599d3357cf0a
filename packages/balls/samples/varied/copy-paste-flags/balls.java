import java.awt.*;
import java.util.Random;

public class balls
{
  static DrawingPanel panel = new DrawingPanel(500, 500);
  static Graphics g = panel.getGraphics();

  public static void main(String[] args)
  {
    Random rand = new Random();
    panel.setBackground(Color.LIGHT_GRAY);
    int y1 = rand.nextInt(400), y2 = rand.nextInt(400), y3 = rand.nextInt(400), y4 = rand.nextInt(400), y5 = rand.nextInt(400);
    int x1 = 0, x2 = 0, x3 = 0, x4 = 0, x5 = 0;
    int d1 = 5, d2 = 5, d3 = 5, d4 = 5, d5 = 5;
    int e1 = 4, e2 = 7, e3 = 10, e4 = 13, e5 = 16;
    boolean forever = true;
    while (forever)
    {
      ball(50, y1, 20, Color.RED);
      ball(130, y2, 30, Color.GREEN);
      ball(210, y3, 40, Color.BLUE);
      ball(290, y4, 50, Color.YELLOW);
      ball(370, y5, 60, Color.PINK);
      ball(x1, 50, 20, Color.RED);
      ball(x2, 130, 30, Color.GREEN);
      ball(x3, 210, 40, Color.BLUE);
      ball(x4, 290, 50, Color.YELLOW);
      ball(x5, 370, 60, Color.PINK);
      try { Thread.sleep(50); } catch (Exception e) { }
      //erase
      ball(50, y1, 20, Color.LIGHT_GRAY); ball(130, y2, 30, Color.LIGHT_GRAY); ball(210, y3, 40, Color.LIGHT_GRAY);
      ball(290, y4, 50, Color.LIGHT_GRAY); ball(370, y5, 60, Color.LIGHT_GRAY);
      ball(x1, 50, 20, Color.LIGHT_GRAY); ball(x2, 130, 30, Color.LIGHT_GRAY); ball(x3, 210, 40, Color.LIGHT_GRAY);
      ball(x4, 290, 50, Color.LIGHT_GRAY); ball(x5, 370, 60, Color.LIGHT_GRAY);
      y1 += d1; y2 += d2; y3 += d3; y4 += d4; y5 += d5;
      x1 += e1; x2 += e2; x3 += e3; x4 += e4; x5 += e5;
      if (y1 < 0 || y1 > 480) d1 = -d1;
      if (y2 < 0 || y2 > 470) d2 = -d2;
      if (y3 < 0 || y3 > 460) d3 = -d3;
      if (y4 < 0 || y4 > 450) d4 = -d4;
      if (y5 < 0 || y5 > 440) d5 = -d5;
      if (x1 < 0 || x1 > 480) e1 = -e1;
      if (x2 < 0 || x2 > 470) e2 = -e2;
      if (x3 < 0 || x3 > 460) e3 = -e3;
      if (x4 < 0 || x4 > 450) e4 = -e4;
      if (x5 < 0 || x5 > 440) e5 = -e5;
    }
  }

  static void ball(int x, int y, int s, Color c)
  {
    g.setColor(c);
    g.fillOval(x, y, s, s);
  }
}
