import java.awt.*;
import java.util.*;

public class balls {
	static Random rand = new Random();
	static class Ball {
		int size = rand.nextInt(60) + 15;
		int x = rand.nextInt(600), y = rand.nextInt(400), dx, dy;
		Color col = new Color(rand.nextInt(200), rand.nextInt(200), rand.nextInt(200));
		void bouce() {
			x += dx; y += dy;
			if (x <= 0) dx = Math.abs(dx);
			if (x + size >= 700) dx = -Math.abs(dx);
			if (y <= 0) dy = Math.abs(dy);
			if (y + size >= 500) dy = -Math.abs(dy);
		}
		void debug() { System.out.println(x + " " + y); }
	}
	public static void main(String[] args) {
		DrawingPanel p = new DrawingPanel(700, 500);
		Graphics g = p.getGraphics();
		ArrayList<Ball> all = new ArrayList<>();
		for (int i = 0; i < 10; i++) {
			Ball b = new Ball();
			if (i % 2 == 0) b.dx = rand.nextInt(25) + 3; else b.dy = rand.nextInt(25) + 3;
			all.add(b);
		}
		for (;;) {
			p.sleep(40);
			g.setColor(Color.WHITE);
			g.fillRect(0, 0, 700, 500);
			for (Ball b : all) { b.bouce(); g.setColor(b.col); g.fillOval(b.x, b.y, b.size, b.size); }
		}
	}
}
