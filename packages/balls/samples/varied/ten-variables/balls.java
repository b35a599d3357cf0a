//ivy invented
import java.awt.*;
import java.util.*;
public class balls {
public static void main(String[] args){
  DrawingPanel panel=new DrawingPanel(600,600);
  panel.setBackground(Color.GRAY);
  Graphics g=panel.getGraphics();
  Random r=new Random();
  int x1=r.nextInt(500), y1=r.nextInt(500), s1=4;
  int x2=r.nextInt(500), y2=r.nextInt(500), s2=5;
  int x3=r.nextInt(500), y3=r.nextInt(500), s3=6;
  int x4=r.nextInt(500), y4=r.nextInt(500), s4=7;
  int x5=r.nextInt(500), y5=r.nextInt(500), s5=8;
  int x6=r.nextInt(500), y6=r.nextInt(500), s6=9;
  int x7=r.nextInt(500), y7=r.nextInt(500), s7=10;
  int x8=r.nextInt(500), y8=r.nextInt(500), s8=11;
  int x9=r.nextInt(500), y9=r.nextInt(500), s9=12;
  int x10=r.nextInt(500), y10=r.nextInt(500), s10=13;
  while(true){
    g.setColor(Color.RED);
    g.fillOval(x1,y1,20,20);
    g.setColor(Color.BLUE);
    g.fillOval(x2,y2,25,25);
    g.setColor(Color.YELLOW);
    g.fillOval(x3,y3,30,30);
    g.setColor(Color.GREEN);
    g.fillOval(x4,y4,35,35);
    g.setColor(Color.PINK);
    g.fillOval(x5,y5,40,40);
    g.setColor(Color.CYAN);
    g.fillOval(x6,y6,45,45);
    g.setColor(Color.ORANGE);
    g.fillOval(x7,y7,50,50);
    g.setColor(Color.MAGENTA);
    g.fillOval(x8,y8,55,55);
    g.setColor(Color.BLACK);
    g.fillOval(x9,y9,60,60);
    g.setColor(Color.WHITE);
    g.fillOval(x10,y10,65,65);
    panel.sleep(50);
    //paint over them
    g.setColor(Color.GRAY);
    g.fillOval(x1,y1,20,20);
    g.fillOval(x2,y2,25,25);
    g.fillOval(x3,y3,30,30);
    g.fillOval(x4,y4,35,35);
    g.fillOval(x5,y5,40,40);
    g.fillOval(x6,y6,45,45);
    g.fillOval(x7,y7,50,50);
    g.fillOval(x8,y8,55,55);
    g.fillOval(x9,y9,60,60);
    g.fillOval(x10,y10,65,65);
    y1=y1+s1;
    if(y1<0||y1>580) s1=-s1;
    y2=y2+s2;
    if(y2<0||y2>575) s2=-s2;
    y3=y3+s3;
    if(y3<0||y3>570) s3=-s3;
    y4=y4+s4;
    if(y4<0||y4>565) s4=-s4;
    y5=y5+s5;
    if(y5<0||y5>560) s5=-s5;
    x6=x6+s6;
    if(x6<0||x6>555) s6=-s6;
    x7=x7+s7;
    if(x7<0||x7>550) s7=-s7;
    x8=x8+s8;
    if(x8<0||x8>545) s8=-s8;
    x9=x9+s9;
    if(x9<0||x9>540) s9=-s9;
    x10=x10+s10;
    if(x10<0||x10>535) s10=-s10;
  }
}
}
