import java.awt.*;
import java.util.*;

// Kit Madeup, bouncing balls extra credit
public class balls {
   public static void main(String[] args) {
      DrawingPanel panel = new DrawingPanel(800, 600);
      panel.setBackground(Color.LIGHT_GRAY);
      Graphics g = panel.getGraphics();
      Random r = new Random();
      int[] x = new int[5], y = new int[5], s = new int[5];
      Color[] c = {Color.GREEN, Color.RED, Color.BLUE, Color.YELLOW, Color.BLACK};
      for (int i=0;i<5;i++) { x[i]=r.nextInt(730); s[i]=r.nextInt(30)+1; System.out.println("speed "+s[i]); }
      int x1=0,x2=0,x3=0,x4=0,x5=0;
      int s1=4,s2=9,s3=13,s4=18,s5=25;
      while (true) {
         for (int i=0;i<5;i++) {
            g.setColor(c[i]);
            g.fillOval(x[i],y[i],20+i*10,20+i*10);
            y[i]+=s[i];
            if (y[i]<0 || y[i]>600-(20+i*10)) s[i]*=-1;
         }
         g.setColor(Color.PINK); g.fillOval(x1,50,25,25);
         g.setColor(Color.CYAN); g.fillOval(x2,150,35,35);
         g.setColor(Color.ORANGE); g.fillOval(x3,250,45,45);
         g.setColor(Color.MAGENTA); g.fillOval(x4,350,55,55);
         g.setColor(Color.WHITE); g.fillOval(x5,450,65,65);
         x1+=s1; x2+=s2; x3+=s3; x4+=s4; x5+=s5;
         if (x1<0||x1>775) s1=-s1;
         if (x2<0||x2>765) s2=-s2;
         if (x3<0||x3>755) s3=-s3;
         if (x4<0||x4>745) s4=-s4;
         if (x5<0||x5>735) s5=-s5;
         panel.sleep(100);
         panel.clear();
      }
   }
}
