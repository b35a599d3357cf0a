//Copi Pasta 7770001
//arrays kept breaking so i did it this way
import java.awt.*;
import java.util.*;
public class balls {
	public static void main(String[] args) {
		DrawingPanel panel = new DrawingPanel(800,600);
		panel.setBackground(Color.LIGHT_GRAY);
		Graphics g = panel.getGraphics();
		Random rand = new Random();
		int size=50;
		int y1=rand.nextInt(400), s1=rand.nextInt(20)+5;
		int y2=rand.nextInt(400), s2=rand.nextInt(20)+5;
		int y3=rand.nextInt(400), s3=rand.nextInt(20)+5;
		int y4=rand.nextInt(400), s4=rand.nextInt(20)+5;
		int y5=rand.nextInt(400), s5=rand.nextInt(20)+5;
		int x6=rand.nextInt(600), s6=6;
		int x7=rand.nextInt(600), s7=10;
		int x8=rand.nextInt(600), s8=-13;
		int x9=rand.nextInt(600), s9=17;
		int x10=rand.nextInt(600), s10=22;
		for(int t=0;t<999999;t++) {
			g.setColor(Color.GREEN);
			g.fillOval(130,y1,50,50);
			g.setColor(Color.RED);
			g.fillOval(260,y2,30,30);
			g.setColor(Color.BLUE);
			g.fillOval(390,y3,70,70);
			g.setColor(Color.YELLOW);
			g.fillOval(520,y4,20,20);
			g.setColor(Color.BLACK);
			g.fillOval(650,y5,90,90);
			g.setColor(Color.ORANGE);
			g.fillOval(x6,95,40,40);
			g.setColor(Color.PINK);
			g.fillOval(x7,190,60,60);
			g.setColor(Color.CYAN);
			g.fillOval(x8,285,25,25);
			g.setColor(Color.WHITE);
			g.fillOval(x9,380,80,80);
			g.setColor(Color.MAGENTA);
			g.fillOval(x10,475,55,55);
			panel.sleep(60);
			//panel.clear();
			g.clearRect(0,0,1000,1000);
			//abs stops them getting stuck in the wall
			y1=y1+s1;
			if(y1>550) s1=-Math.abs(s1);
			if(y1<0) s1=Math.abs(s1);
			y2=y2+s2;
			if(y2>570) s2=-Math.abs(s2);
			if(y2<0) s2=Math.abs(s2);
			y3=y3+s3;
			if(y3>530) s3=-Math.abs(s3);
			if(y3<0) s3=Math.abs(s3);
			y4=y4+s4;
			if(y4>580) s4=-Math.abs(s4);
			if(y4<0) s4=Math.abs(s4);
			y5=y5+s5;
			if(y5>510) s5=-Math.abs(s5);
			if(y5<0) s5=Math.abs(s5);
			x6=x6+s6;
			if(x6>760) s6=-Math.abs(s6);
			if(x6<0) s6=Math.abs(s6);
			x7=x7+s7;
			if(x7>740) s7=-Math.abs(s7);
			if(x7<0) s7=Math.abs(s7);
			x8=x8+s8;
			if(x8>775) s8=-Math.abs(s8);
			if(x8<0) s8=Math.abs(s8);
			x9=x9+s9;
			if(x9>720) s9=-Math.abs(s9);
			if(x9<0) s9=Math.abs(s9);
			x10=x10+s10;
			if(x10>745) s10=-Math.abs(s10);
			if(x10<0) s10=Math.abs(s10);
		}
	}
}
