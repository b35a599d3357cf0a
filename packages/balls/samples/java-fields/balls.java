// Model-written sample: numbered fields, and each ball erased by drawing over it.
import java.awt.*;
import java.util.Random;

public class balls {
	static Random r = new Random();
	static Graphics g;
	static int x1 = r.nextInt(700), y1 = 0, speed1 = r.nextInt(30) + 1;
	static int x2 = r.nextInt(700), y2 = 0, speed2 = r.nextInt(30) + 1;
	static int x3 = r.nextInt(700), y3 = 0, speed3 = r.nextInt(30) + 1;
	static int x4 = r.nextInt(700), y4 = 0, speed4 = r.nextInt(30) + 1;
	static int x5 = r.nextInt(700), y5 = 0, speed5 = r.nextInt(30) + 1;
	static int x6 = 0, y6 = r.nextInt(500), speed6 = 1;
	static int x7 = 0, y7 = r.nextInt(500), speed7 = 4;
	static int x8 = 0, y8 = r.nextInt(500), speed8 = 7;
	static int x9 = 0, y9 = r.nextInt(500), speed9 = 10;
	static int x10 = 0, y10 = r.nextInt(500), speed10 = 13;

	static void ball(Color c, int x, int y, int size, boolean erase) {
		g.setColor(erase ? Color.LIGHT_GRAY : c);
		g.fillOval(x, y, size, size);
	}

	static void all(boolean erase) {
		ball(Color.RED, x1, y1, 20, erase);
		ball(Color.ORANGE, x2, y2, 30, erase);
		ball(Color.YELLOW, x3, y3, 40, erase);
		ball(Color.GREEN, x4, y4, 50, erase);
		ball(Color.BLUE, x5, y5, 60, erase);
		ball(Color.MAGENTA, x6, y6, 20, erase);
		ball(Color.CYAN, x7, y7, 30, erase);
		ball(Color.PINK, x8, y8, 40, erase);
		ball(Color.BLACK, x9, y9, 50, erase);
		ball(Color.WHITE, x10, y10, 60, erase);
	}

	public static void main(String[] args) {
		DrawingPanel p = new DrawingPanel(800, 600);
		p.setBackground(Color.LIGHT_GRAY);
		g = p.getGraphics();
		while (true) {
			all(false);
			p.sleep(100);
			all(true);
			y1 += speed1; if (y1 >= 600 || y1 <= 0) speed1 *= -1;
			y2 += speed2; if (y2 >= 600 || y2 <= 0) speed2 *= -1;
			y3 += speed3; if (y3 >= 600 || y3 <= 0) speed3 *= -1;
			y4 += speed4; if (y4 >= 600 || y4 <= 0) speed4 *= -1;
			y5 += speed5; if (y5 >= 600 || y5 <= 0) speed5 *= -1;
			x6 += speed6; if (x6 >= 800 || x6 <= 0) speed6 *= -1;
			x7 += speed7; if (x7 >= 800 || x7 <= 0) speed7 *= -1;
			x8 += speed8; if (x8 >= 800 || x8 <= 0) speed8 *= -1;
			x9 += speed9; if (x9 >= 800 || x9 <= 0) speed9 *= -1;
			x10 += speed10; if (x10 >= 800 || x10 <= 0) speed10 *= -1;
		}
	}
}
