/* Ned Notreal
   balls with outlines and a frame counter */
import java.awt.*;
import java.util.*;

public class balls {
   public static void main(String[] args) {
      DrawingPanel win = new DrawingPanel(640, 480);
      Graphics pen = win.getGraphics();
      Random gen = new Random();
      int[] pos = new int[10];
      boolean[] forward = new boolean[10];
      Color[] col = new Color[10];
      for (int i = 0; i < 10; i++) {
         pos[i] = gen.nextInt(380);
         forward[i] = gen.nextBoolean();
         col[i] = new Color(gen.nextInt(256), gen.nextInt(256), i * 25);
      }
      for (int frame = 0; frame < 3000; frame++) {
         pen.clearRect(0, 0, 640, 480);
         for (int i = 0; i < 10; i++) {
            int size = 70 - i * 5;
            int edge = i % 2 == 0 ? win.getHeight() : win.getWidth();
            if (pos[i] <= 0) forward[i] = true;
            if (pos[i] >= edge - size) forward[i] = false;
            if (forward[i]) pos[i] += i + 2;
            else pos[i] -= i + 2;
            if (i % 2 == 0) draw(pen, 40 + i * 60, pos[i], size, col[i]);
            else draw(pen, pos[i], i * 45, size, col[i]);
         }
         pen.drawString("Frame " + frame, 10, 15);
         win.sleep(25);
      }
      System.out.println("Done!");
   }

   // one ball with a black edge
   static void draw(Graphics pen, int x, int y, int size, Color c) {
      pen.setColor(c);
      pen.fillOval(x, y, size, size);
      pen.setColor(Color.BLACK);
      pen.drawOval(x, y, size, size);
   }
}
