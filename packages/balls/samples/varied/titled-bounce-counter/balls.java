import java.awt.*;
import java.util.Random;

/**
 * Ball pit with a title and a bounce counter.
 * @author Dana Sampleton
 */
public class balls {
	static final int W = 900, H = 600;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		System.out.println("o O o  BALL PIT  o O o\nClose the window when you have had enough!");
		DrawingPanel dp = new DrawingPanel(W, H);
		Graphics2D g2 = dp.getGraphics();
		Random r = new Random();
		// columns: x, y, size, speed, red, green, blue
		int[][] info = new int[10][];
		for (int i = 0; i < 10; i++) {
			info[i] = new int[] { r.nextInt(W - 100), r.nextInt(H - 100), 20 + i * 7, 22 - 2 * i, r.nextInt(200), r.nextInt(200), 25 * i };
			System.out.printf("ball %d\tsize %d\tspeed %d%n", i, info[i][2], info[i][3]);
		}
		int bounces = 0;
		do {
			g2.setColor(new Color(255, 250, 220));
			g2.fillRect(0, 0, W, H);
			g2.setColor(Color.DARK_GRAY);
			g2.setFont(new Font("Comic Sans MS", Font.BOLD, 18));
			g2.drawString("Dana's Ball Pit - " + bounces + " bounces so far", 15, 25);
			for (int i = 0; i < 10; i++) {
				int[] b = info[i];
				g2.setColor(new Color(b[4], b[5], b[6]));
				g2.fillOval(b[0], b[1], b[2], b[2]);
				int axis = i < 5 ? 1 : 0;
				int wall = (i < 5 ? H : W) - b[2];
				b[axis] += b[3];
				if (b[axis] < 0 || b[axis] > wall) {
					b[axis] = b[axis] < 0 ? 0 : wall;
					b[3] = -b[3];
					bounces++;
				}
			}
			dp.sleep(35);
		} while (true);
	}
}
