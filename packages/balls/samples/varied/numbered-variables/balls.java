//dee bogus
//10 balls bouncing
import java.awt.*;
import java.util.*;
public class balls {
   public static void main(String[] args) {
      DrawingPanel p = new DrawingPanel(500, 400);
      p.setBackground(Color.WHITE);
      Graphics g = p.getGraphics();
      Random r = new Random();
      int y1 = r.nextInt(300), y2 = r.nextInt(300), y3 = r.nextInt(300), y4 = r.nextInt(300), y5 = r.nextInt(300);
      int x1 = r.nextInt(400), x2 = r.nextInt(400), x3 = r.nextInt(400), x4 = r.nextInt(400), x5 = r.nextInt(400);
      int v1 = 5, v2 = 5, v3 = 10, v4 = 10, v5 = 15;
      int h1 = 4, h2 = 6, h3 = 8, h4 = 10, h5 = 12;
      for (int time = 0; time < 5000; time++) {
         g.setColor(Color.WHITE);
         g.fillRect(0, 0, 500, 400);
         //up down
         ball(g, Color.RED, 40, y1, 10);
         ball(g, Color.BLUE, 130, y2, 20);
         ball(g, Color.GREEN, 220, y3, 30);
         ball(g, Color.PINK, 310, y4, 40);
         ball(g, Color.BLACK, 400, y5, 50);
         //left right
         ball(g, Color.CYAN, x1, 30, 15);
         ball(g, Color.ORANGE, x2, 100, 25);
         ball(g, Color.GRAY, x3, 170, 35);
         ball(g, Color.YELLOW, x4, 240, 45);
         ball(g, Color.MAGENTA, x5, 310, 55);
         p.sleep(50);
         y1 += v1; y2 += v2; y3 += v3; y4 += v4; y5 += v5;
         x1 += h1; x2 += h2; x3 += h3; x4 += h4; x5 += h5;
         if (y1 < 0 || y1 > 390) v1 *= -1;
         if (y2 < 0 || y2 > 380) v2 *= -1;
         if (y3 < 0 || y3 > 370) v3 *= -1;
         if (y4 < 0 || y4 > 360) v4 *= -1;
         if (y5 < 0 || y5 > 350) v5 *= -1;
         if (x1 < 0 || x1 > 485) h1 *= -1;
         if (x2 < 0 || x2 > 475) h2 *= -1;
         if (x3 < 0 || x3 > 465) h3 *= -1;
         if (x4 < 0 || x4 > 455) h4 *= -1;
         if (x5 < 0 || x5 > 445) h5 *= -1;
      }
      System.out.println("the end");
   }
   //draws a ball
   public static void ball(Graphics g, Color c, int x, int y, int s) {
      g.setColor(c);
      g.fillOval(x, y, s, s);
   }
}
