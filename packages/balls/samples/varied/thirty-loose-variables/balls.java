//cody notrealman 50000405
import java.awt.*;
import java.util.*;
public class balls {
public static void main(String[] args){
DrawingPanel panel=new DrawingPanel(500,500);
Graphics g=panel.getGraphics();
Random r=new Random();
int x1=r.nextInt(440),x2=r.nextInt(440),x3=r.nextInt(440),x4=r.nextInt(440),x5=r.nextInt(440);
int y1=0,y2=0,y3=0,y4=0,y5=0;
int x6=0,x7=0,x8=0,x9=0,x10=0;
int y6=50,y7=130,y8=210,y9=290,y10=370;
int s1=10,s2=10,s3=10,s4=10,s5=10,s6=5,s7=10,s8=15,s9=20,s10=25;
while(true){
g.setColor(Color.RED);
g.fillOval(x1,y1,20,20);
g.setColor(Color.BLUE);
g.fillOval(x2,y2,30,30);
g.setColor(Color.GREEN);
g.fillOval(x3,y3,40,40);
g.setColor(Color.BLACK);
g.fillOval(x4,y4,50,50);
g.setColor(Color.ORANGE);
g.fillOval(x5,y5,60,60);
g.setColor(Color.RED);
g.fillOval(x6,y6,20,20);
g.setColor(Color.BLUE);
g.fillOval(x7,y7,30,30);
g.setColor(Color.GREEN);
g.fillOval(x8,y8,40,40);
g.setColor(Color.BLACK);
g.fillOval(x9,y9,50,50);
g.setColor(Color.ORANGE);
g.fillOval(x10,y10,60,60);
panel.sleep(100);
panel.clear();
y1=y1+s1;y2=y2+s2;y3=y3+s3;y4=y4+s4;y5=y5+s5;
x6=x6+s6;x7=x7+s7;x8=x8+s8;x9=x9+s9;x10=x10+s10;
if(y1>=500||y1<=0){s1=s1*-1;}
if(y2>=500||y2<=0){s2=s2*-1;}
if(y3>=500||y3<=0){s3=s3*-1;}
if(y4>=500||y4<=0){s4=s4*-1;}
if(y5>=500||y5<=0){s5=s5*-1;}
if(x6>=500||x6<=0){s6=s6*-1;}
if(x7>=500||x7<=0){s7=s7*-1;}
if(x8>=500||x8<=0){s8=s8*-1;}
if(x9>=500||x9<=0){s9=s9*-1;}
if(x10>=500||x10<=0){s10=s10*-1;}
}
}
}
