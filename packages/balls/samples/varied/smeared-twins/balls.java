import java.awt.*;
import java.util.*;

public class balls {
public static void main(String[] args) {
DrawingPanel panel=new DrawingPanel(800,600);
panel.setBackground(Color.LIGHT_GRAY);
Graphics g=panel.getGraphics();
Random r=new Random();
Color[] c1={Color.GREEN,Color.RED,Color.YELLOW,Color.CYAN,Color.PINK};
Color[] c2={Color.BLUE,Color.BLACK,Color.ORANGE,Color.BLUE,Color.MAGENTA};
int[] a=new int[5]; int[] b=new int[5]; int[] sp=new int[5];
int[] hx=new int[5]; int[] hs={6,11,15,21,28};
for(int i=0;i<5;i++){a[i]=r.nextInt(750);sp[i]=r.nextInt(30)+1;}
while(true){
  for(int i=0;i<5;i++){
  g.setColor(c1[i]);
  g.fillOval(a[i],b[i],50,50);
  b[i]=b[i]+sp[i];
  if(b[i]>550||b[i]<0){sp[i]=sp[i]*-1;}
  }
  //horizantal
  for(int i=0;i<5;i++){
  g.setColor(c2[i]);
  g.fillOval(hx[i],40+i*105,15*(i+1),15*(i+1));
  hx[i]=hx[i]+hs[i];
  if(hx[i]>800-15*(i+1)||hx[i]<0){hs[i]=hs[i]*-1;}
  }
panel.sleep(100);
g.setColor(Color.LIGHT_GRAY);
g.fillRect(0,0,600,600);
}}}
