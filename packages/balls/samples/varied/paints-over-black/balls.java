import java.awt.*;
import java.util.Random;
//Jordan Fakename
//erases each ball by drawing it again in black
public class balls
{
   static Color[] cols = {Color.red, Color.orange, Color.yellow, Color.green, Color.blue};
   static int[] upY = new int[5], upSpeed = new int[5], sideX = new int[5], sideSpeed = new int[5];

   public static void main(String[] args)
   {
      DrawingPanel panel = new DrawingPanel(700, 500);
      panel.setBackground(Color.black);
      Graphics g = panel.getGraphics();
      Random gen = new Random();
      for(int i = 0; i < 5; i++)
      {
         upSpeed[i] = gen.nextInt(15) + 5;
         sideSpeed[i] = i * 4 + gen.nextInt(4) + 3;
      }
      for(int t = 0; t < 5000; t++)
      {
         draw(g, false);
         panel.sleep(40);
         draw(g, true);
         for(int i = 0; i < 5; i++)
         {
            upY[i] = upY[i] + upSpeed[i];
            if(upY[i] > 500 || upY[i] < 0) upSpeed[i] *= -1;
            sideX[i] = sideX[i] + sideSpeed[i];
            if(sideX[i] > 700 || sideX[i] < 0) sideSpeed[i] *= -1;
         }
      }
      System.out.println("Thats all folks");
   }

   static void draw(Graphics g, boolean erase)
   {
      for(int i = 0; i < 5; i++)
      {
         g.setColor(erase ? Color.black : cols[i]);
         g.fillOval(100 + i * 110, upY[i], 30 + i * 10, 30 + i * 10);
         g.setColor(erase ? Color.black : cols[4 - i]);
         g.fillOval(sideX[i], 40 + i * 90, 70 - i * 9, 70 - i * 9);
      }
   }
}
