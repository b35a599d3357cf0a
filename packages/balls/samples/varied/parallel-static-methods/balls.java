// Lee Fictitious, section BD
// Draws ten bouncing balls, five vertical and five horizontal.

import java.awt.*;
import java.util.*;

public class balls {
   public static final int WIDTH = 600;
   public static final int HEIGHT = 500;
   public static final int COUNT = 5;

   public static void main(String[] args) {
      DrawingPanel panel = new DrawingPanel(WIDTH, HEIGHT);
      Graphics g = panel.getGraphics();
      Random r = new Random();
      Color[] colors = {Color.RED, Color.ORANGE, Color.GREEN, Color.BLUE, Color.MAGENTA};
      int[] sizes = {20, 32, 44, 56, 68};
      int[] upX = randomSpots(r, WIDTH);
      int[] upY = randomSpots(r, HEIGHT);
      int[] sideX = randomSpots(r, WIDTH);
      int[] sideY = randomSpots(r, HEIGHT);
      int[] dy = {9, 4, 12, 6, 8};
      int[] dx = {3, -5, 7, -9, 11};

      while (true) {
         drawAll(g, upX, upY, sizes, colors);
         drawAll(g, sideX, sideY, sizes, colors);
         panel.sleep(30);
         panel.clear();
         moveAll(upY, dy, sizes, HEIGHT);
         moveAll(sideX, dx, sizes, WIDTH);
      }
   }

   // Returns random starting coordinates that fit inside the limit.
   public static int[] randomSpots(Random r, int limit) {
      int[] result = new int[COUNT];
      for (int i = 0; i < result.length; i++) {
         result[i] = r.nextInt(limit - 70);
      }
      return result;
   }

   // Draws one group of balls.
   public static void drawAll(Graphics g, int[] x, int[] y, int[] sizes, Color[] colors) {
      for (int i = 0; i < COUNT; i++) {
         g.setColor(colors[i]);
         g.fillOval(x[i], y[i], sizes[i], sizes[i]);
      }
   }

   // Moves one group and bounces it.
   public static void moveAll(int[] pos, int[] speed, int[] sizes, int limit) {
      for (int i = 0; i < COUNT; i++) {
         pos[i] += speed[i];
         if (pos[i] < 0 || pos[i] + sizes[i] > limit) {
            speed[i] = -speed[i];
         }
      }
   }
}
