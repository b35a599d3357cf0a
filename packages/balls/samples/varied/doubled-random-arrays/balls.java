/* Kayleigh Mockname 50000403
 * bouncing balls lab */
import java.awt.*;
import java.util.Random;

public class balls {
	public static void main(String[] args) {
		DrawingPanel panel = new DrawingPanel(800, 600);
		panel.setBackground(Color.LIGHT_GRAY);
		Graphics g = panel.getGraphics();
		Random rand = new Random();

		//up and down
		int[] x = new int[5];
		int[] y = new int[5];
		int[] size = new int[5];
		int[] speed = new int[5];
		Color[] color = new Color[5];
		//side to side
		int[] x2 = new int[5];
		int[] y2 = new int[5];
		int[] size2 = new int[5];
		int[] speed2 = new int[5];
		Color[] color2 = new Color[5];

		for (int i = 0; i < 5; i++) {
			size[i] = rand.nextInt(80) + 15;
			x[i] = rand.nextInt(700);
			speed[i] = rand.nextInt(25) + 4;
			color[i] = new Color(rand.nextInt(256), rand.nextInt(256), rand.nextInt(256));
			size2[i] = rand.nextInt(80) + 15;
			y2[i] = rand.nextInt(500);
			speed2[i] = rand.nextInt(30) + 4;
			color2[i] = new Color(rand.nextInt(256), rand.nextInt(256), rand.nextInt(256));
		}

		while (true) {
			for (int i = 0; i < 5; i++) {
				g.setColor(color[i]);
				g.fillOval(x[i], y[i], size[i], size[i]);
			}
			for (int i = 0; i < 5; i++) {
				g.setColor(color2[i]);
				g.fillOval(x2[i], y2[i], size2[i], size2[i]);
			}
			panel.sleep(60);
			panel.clear();
			for (int i = 0; i < 5; i++) {
				y[i] = y[i] + speed[i];
				if (y[i] <= 0 || y[i] >= 600 - size[i]) {
					speed[i] = -speed[i];
				}
				x2[i] = x2[i] + speed2[i];
				if (x2[i] <= 0 || x2[i] >= 800 - size2[i]) {
					speed2[i] = -speed2[i];
				}
			}
		}
	}
}
