/* balls.java  B. Nostroustrup  0000099 */
import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

public class balls
{
	static final int SCR_W = 640, SCR_H = 480, NFRAMES = 4000;
	static final int X = 0, Y = 1, RAD = 2, VEL = 3, AXIS = 4, RGB = 5;	/* no structs in java */
	static int tab[][] = {
		{0, 0, 10, 4, Y, 0xff0000}, {0, 0, 14, 5, Y, 0x00aa00}, {0, 0, 18, 6, Y, 0x0000ff},
		{0, 0, 22, 7, Y, 0xff8800}, {0, 0, 26, 8, Y, 0x880088},
		{0, 0, 12, 3, X, 0x008888}, {0, 0, 16, 5, X, 0x884400}, {0, 0, 20, 7, X, 0x000000},
		{0, 0, 24, 9, X, 0xff00ff}, {0, 0, 28, 11, X, 0x888800},
	};

	/* X,Y is the centre */
	static void draw_ball(Graphics g, int b[])
	{
		g.setColor(new Color(b[RGB]));
		g.fillOval(b[X] - b[RAD], b[Y] - b[RAD], 2 * b[RAD], 2 * b[RAD]);
	}

	static void move_ball(int b[])
	{
		int ax = b[AXIS];
		int lim = (ax == X ? SCR_W : SCR_H) - b[RAD];

		b[ax] += b[VEL];
		if (b[ax] >= lim) {
			b[ax] = lim;
			b[VEL] = -b[VEL];
		} else if (b[ax] <= b[RAD]) {
			b[ax] = b[RAD];
			b[VEL] = -b[VEL];
		}
	}

	public static void main(String argv[])
	{
		int i, t;
		DrawingPanel scr = new DrawingPanel(SCR_W, SCR_H);
		Graphics g = scr.getGraphics();
		Random rng = new Random(System.currentTimeMillis());

		for (i = 0; i < tab.length; i++) {
			tab[i][X] = 40 + rng.nextInt(SCR_W - 80);
			tab[i][Y] = 40 + rng.nextInt(SCR_H - 80);
		}
		for (t = 0; t < NFRAMES; t++) {
			g.setColor(Color.WHITE);
			g.fillRect(0, 0, SCR_W, SCR_H);
			for (i = 0; i < tab.length; i++) {
				draw_ball(g, tab[i]);
				move_ball(tab[i]);
			}
			scr.sleep(25);
		}
	}
}
