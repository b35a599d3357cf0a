// missed the week on arrays so done it the long way
import java.awt.*;
import java.util.*;
public class balls {
public static void main(String[] args) {
DrawingPanel p=new DrawingPanel(500,400);
p.setBackground(Color.WHITE);
Graphics g=p.getGraphics();
Random r=new Random();
int a=r.nextInt(300),b=r.nextInt(300),c=r.nextInt(300),d=r.nextInt(300),e=r.nextInt(300);
int sa=4,sb=7,sc=5,sd=9,se=3;
int v=0,w=0,x=0,y=0,z=0;
int sv=2,sw=4,sx=6,sy=8,sz=10;
while(true){
//risers
g.setColor(Color.RED);g.fillOval(40,a,15,15);
g.setColor(Color.BLUE);g.fillOval(130,b,22,22);
g.setColor(Color.GREEN);g.fillOval(220,c,28,28);
g.setColor(Color.BLACK);g.fillOval(310,d,35,35);
g.setColor(Color.ORANGE);g.fillOval(400,e,42,42);
//runs
g.setColor(Color.RED);g.fillOval(v,30,15,15);
g.setColor(Color.BLUE);g.fillOval(w,100,22,22);
g.setColor(Color.GREEN);g.fillOval(x,170,28,28);
g.setColor(Color.BLACK);g.fillOval(y,240,35,35);
g.setColor(Color.ORANGE);g.fillOval(z,310,42,42);
p.sleep(50);
g.clearRect(0,0,500,400);
a=a+sa;if(a<0||a>385)sa=-sa;
b=b+sb;if(b<0||b>378)sb=-sb;
c=c+sc;if(c<0||c>372)sc=-sc;
d=d+sd;if(d<0||d>365)sd=-sd;
e=e+se;if(e<0||e>358)se=-se;
v=v+sv;if(v<0||v>485)sv=-sv;
w=w+sw;if(w<0||w>478)sw=-sw;
x=x+sx;if(x<0||x>472)sx=-sx;
y=y+sy;if(y<0||y>465)sy=-sy;
z=z+sz;if(z<0||z>458)sz=-sz;
}
}
}
