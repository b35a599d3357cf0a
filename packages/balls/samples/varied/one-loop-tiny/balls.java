import java.awt.*;
import java.util.*;
public class balls {
  public static void main(String[] a) {
    DrawingPanel p = new DrawingPanel(500, 500);
    Graphics g = p.getGraphics();
    Random r = new Random();
    int[] q = new int[10], v = new int[10];
    for (int i = 0; i < 10; i++) { q[i] = r.nextInt(400); v[i] = i + 3; }
    for (;;) {
      p.clear();
      for (int i = 0; i < 10; i++) {
        int s = 15 + 5 * i, k = 20 + i % 5 * 95;
        g.setColor(new Color(25 * i, 80, 250 - 25 * i));
        if (i < 5) g.fillOval(k, q[i], s, s);
        else g.fillOval(q[i], k, s, s);
        q[i] += v[i];
        if (q[i] < 0 || q[i] > 500 - s) v[i] *= -1;
      }
      p.sleep(30);
    }
  }
}
