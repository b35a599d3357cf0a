// Balls homework, Farah Pretendi, student number 50000406
import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;
public class balls
{
   public static void main(String[] args)
   {
      DrawingPanel window = new DrawingPanel(640, 480);
      Graphics pen = window.getGraphics();
      Random generator = new Random();
      String[] Going = {"down","down","down","down","down","right","right","right","right","right"};
      int[] X = new int[10];
      int[] Y = new int[10];
      int size = 50; // old size
      for (int n = 0; n <= 9; n++)
      {
         X[n] = generator.nextInt(500);
         Y[n] = generator.nextInt(350);
      }
      int forever = 1;
      while (forever == 1)
      {
         pen.clearRect(0, 0, 640, 480);
         for (int n = 0; n <= 9; n++)
         {
            size = 15 + n * 6;
            if (n == 0 || n == 9) pen.setColor(Color.MAGENTA);
            if (n == 1 || n == 8) pen.setColor(Color.CYAN);
            if (n == 2 || n == 7) pen.setColor(Color.PINK);
            if (n == 3 || n == 6) pen.setColor(Color.YELLOW);
            if (n == 4 || n == 5) pen.setColor(Color.BLUE);
            pen.fillOval(X[n], Y[n], size, size);
            if (Going[n].equals("down"))
            {
               Y[n] = Y[n] + 8;
               if (Y[n] + size > 480) Going[n] = "up";
            }
            else if (Going[n].equals("up"))
            {
               Y[n] = Y[n] - 8;
               if (Y[n] < 0) Going[n] = "down";
            }
            else if (Going[n].equals("right"))
            {
               X[n] = X[n] + n;
               if (X[n] + size > 640) Going[n] = "left";
            }
            else
            {
               X[n] = X[n] - n;
               if (X[n] < 0) Going[n] = "right";
            }
         }
         window.sleep(50);
      }
   }
}
