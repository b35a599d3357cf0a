// Casey Notaperson - bouncing balls lab
import java.awt.*;
import java.util.*;

public class balls {
	public static void main(String[] args) {
		DrawingPanel p = new DrawingPanel(500, 500);
		Graphics g = p.getGraphics();
		Random r = new Random();
		int y1 = r.nextInt(400), y2 = r.nextInt(400), y3 = r.nextInt(400), y4 = r.nextInt(400), y5 = r.nextInt(400);
		int x6 = r.nextInt(400), x7 = r.nextInt(400), x8 = r.nextInt(400), x9 = r.nextInt(400), x10 = r.nextInt(400);
		int s1 = 5, s2 = 10, s3 = 15, s4 = 10, s5 = 5;
		int s6 = 4, s7 = 8, s8 = 12, s9 = 16, s10 = 20;
		while (true) {
			g.setColor(Color.WHITE);
			g.fillRect(0, 0, 500, 500);
			g.setColor(Color.RED);
			g.fillOval(30, y1, 20, 20);
			g.setColor(Color.BLUE);
			g.fillOval(120, y2, 30, 30);
			g.setColor(Color.GREEN);
			g.fillOval(210, y3, 40, 40);
			g.setColor(Color.ORANGE);
			g.fillOval(300, y4, 50, 50);
			g.setColor(Color.BLACK);
			g.fillOval(390, y5, 60, 60);
			//sideways ones
			g.setColor(Color.PINK);
			g.fillOval(x6, 30, 25, 25);
			g.setColor(Color.CYAN);
			g.fillOval(x7, 120, 35, 35);
			g.setColor(Color.MAGENTA);
			g.fillOval(x8, 210, 45, 45);
			g.setColor(Color.YELLOW);
			g.fillOval(x9, 300, 55, 55);
			g.setColor(Color.GRAY);
			g.fillOval(x10, 390, 65, 65);
			p.sleep(50);
			y1 += s1; if (y1 < 0 || y1 > 480) s1 = -s1;
			y2 += s2; if (y2 < 0 || y2 > 470) s2 = -s2;
			y3 += s3; if (y3 < 0 || y3 > 460) s3 = -s3;
			y4 += s4; if (y4 < 0 || y4 > 450) s4 = -s4;
			y5 += s5; if (y5 < 0 || y5 > 440) s5 = -s5;
			x6 += s6; if (x6 < 0 || x6 > 475) s6 = -s6;
			x7 += s7; if (x7 < 0 || x7 > 465) s7 = -s7;
			x8 += s8; if (x8 < 0 || x8 > 455) s8 = -s8;
			x9 += s9; if (x9 < 0 || x9 > 445) s9 = -s9;
			x10 += s10; if (x10 < 0 || x10 > 435) s10 = -s10;
		}
	}
}
