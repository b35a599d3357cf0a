import java.awt.*;
import java.util.*;
//lab 9 bouncing balls
public class balls {
	public static void main(String[] args) throws Exception {
		DrawingPanel p=new DrawingPanel(640,400);
		Graphics g=p.getGraphics();
		Random r=new Random();
		Color c[]={Color.red,Color.blue,Color.orange,Color.magenta,Color.cyan};
		int b[][]=new int[10][4]; //x y size speed
		for(int i=0;i<10;i++){
			b[i][2]=15+(i%5)*12;
			b[i][0]=r.nextInt(640-b[i][2]);
			b[i][1]=r.nextInt(400-b[i][2]);
			b[i][3]=3+2*i;
			if(r.nextBoolean())b[i][3]*=-1;
		}
		for(int t=0;t<5000;t++){
			g.setColor(Color.white);
			g.fillRect(0,0,640,400);
			for(int i=0;i<10;i++){
				g.setColor(c[i%5]);
				g.fillOval(b[i][0],b[i][1],b[i][2],b[i][2]);
				g.setColor(Color.black);
				g.drawOval(b[i][0],b[i][1],b[i][2],b[i][2]);
			}
			g.drawString("frame "+t,5,15);
			for(int i=0;i<5;i++){
				b[i][1]+=b[i][3];
				if(b[i][1]<=0)b[i][3]=Math.abs(b[i][3]);
				if(b[i][1]>=400-b[i][2])b[i][3]=-Math.abs(b[i][3]);
			}
			for(int i=5;i<10;i++){
				b[i][0]+=b[i][3];
				if(b[i][0]<=0)b[i][3]=Math.abs(b[i][3]);
				if(b[i][0]>=640-b[i][2])b[i][3]=-Math.abs(b[i][3]);
			}
			p.sleep(40);
		}
	}
}
