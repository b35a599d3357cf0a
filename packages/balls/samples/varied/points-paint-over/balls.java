// Programmer: Cam Counterfeit (00044004)
// Animates balls using Point objects. Erases by painting over in the background color.

import java.awt.*;
import java.util.*;

public class balls {
	public static final int SIDE = 550;
	public static final Color SKY = new Color(220, 235, 250);
	static Point[] where = new Point[10];
	static int[] diameter = new int[10];
	static int[] step = new int[10];
	static boolean[] forward = new boolean[10];
	static Color[] paint = new Color[10];

	public static void main(String[] args) {
		DrawingPanel panel = new DrawingPanel(SIDE, SIDE);
		panel.setBackground(SKY);
		Graphics g = panel.getGraphics();
		setUp(new Random());
		for (;;) {
			show(g, false);
			panel.sleep(35);
			show(g, true);
			for (int i = 0; i < 10; i++) {
				move(i);
			}
		}
	}

	// gives every ball its own look and speed
	public static void setUp(Random rand) {
		for (int i = 0; i < 10; i++) {
			diameter[i] = 16 + i * 6 + rand.nextInt(6);
			step[i] = 12 - i;
			forward[i] = rand.nextBoolean();
			paint[i] = new Color(i * 25, rand.nextInt(180), 225 - i * 25);
			where[i] = new Point(20 + rand.nextInt(400), 20 + rand.nextInt(400));
		}
	}

	// draws the balls, or covers them up if erase is true
	public static void show(Graphics g, boolean erase) {
		for (int i = 0; i < 10; i++) {
			if (erase) {
				g.setColor(SKY);
			} else {
				g.setColor(paint[i]);
			}
			g.fillOval(where[i].x, where[i].y, diameter[i], diameter[i]);
		}
	}

	// even balls go up and down, odd balls go sideways
	public static void move(int i) {
		int amount = forward[i] ? step[i] : -step[i];
		int edge;
		if (i % 2 == 0) {
			where[i].translate(0, amount);
			edge = where[i].y;
		} else {
			where[i].translate(amount, 0);
			edge = where[i].x;
		}
		if (edge <= 0) {
			forward[i] = true;
		} else if (edge + diameter[i] >= SIDE) {
			forward[i] = false;
		}
	}
}
