//Name: Goran Unreal   ID: 50000404
import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

public class balls {
  // each row is center x, center y, radius, xspeed, yspeed
  static int[][] b = {
    {80, 0, 10, 0, 6}, {190, 0, 15, 0, 9}, {300, 0, 20, 0, 4}, {410, 0, 25, 0, 12}, {520, 0, 30, 0, 7},
    {0, 80, 32, 3, 0}, {0, 190, 27, -5, 0}, {0, 300, 22, 8, 0}, {0, 410, 17, -11, 0}, {0, 520, 12, 14, 0}};
  static Color[] c = {Color.red, Color.yellow, Color.green, Color.cyan, Color.pink};

  public static void main(String[] args) {
    DrawingPanel p = new DrawingPanel(600, 600);
    p.setBackground(Color.darkGray);
    Graphics g = p.getGraphics();
    Random r = new Random();
    for (int i = 0; i < 10; i++) {
      if (i < 5) b[i][1] = 100 + r.nextInt(400);
      else b[i][0] = 100 + r.nextInt(400);
    }
    for (int t = 0; t < 5000; t++) {
      for (int i = 0; i < 10; i++) circle(g, i, c[i % 5]);
      p.sleep(30);
      // erase
      for (int i = 0; i < 10; i++) circle(g, i, Color.darkGray);
      for (int i = 0; i < 10; i++) {
        b[i][0] += b[i][3];
        b[i][1] += b[i][4];
        if (b[i][0] + b[i][2] > p.getWidth()) b[i][3] = -Math.abs(b[i][3]);
        if (b[i][0] - b[i][2] < 0) b[i][3] = Math.abs(b[i][3]);
        if (b[i][1] + b[i][2] > p.getHeight()) b[i][4] = -Math.abs(b[i][4]);
        if (b[i][1] - b[i][2] < 0) b[i][4] = Math.abs(b[i][4]);
      }
    }
    System.out.println("Animation finished");
  }

  // draws ball i
  static void circle(Graphics g, int i, Color col) {
    g.setColor(col);
    g.fillOval(b[i][0] - b[i][2], b[i][1] - b[i][2], b[i][2] * 2, b[i][2] * 2);
  }
}
