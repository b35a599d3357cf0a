import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

/** Position is calculated from total distance travelled, folded back at each boundary. */
public class balls {
	static final int EASTING = 640, NORTHING = 480;

	static int fold(long chainage, int span) {
		int m = (int) (chainage % (2 * span));
		return m <= span ? m : 2 * span - m;
	}

	static void plot(Graphics g, int e, int n, int dia, Color ink) {
		g.setColor(ink);
		g.fillOval(e, n, dia, dia);
		g.setColor(Color.BLACK);
		g.drawOval(e, n, dia, dia);
	}

	public static void main(String[] args) {
		DrawingPanel site = new DrawingPanel(EASTING, NORTHING);
		Graphics g = site.getGraphics();
		Random gen = new Random();
		int datum = gen.nextInt(400);
		int baseRate = 2 + gen.nextInt(4);
		System.out.println("Datum " + datum + " px, base rate " + baseRate + " px/frame");
		for (long t = 0; ; t++) {
			site.clear();
			g.setColor(Color.LIGHT_GRAY);
			g.drawLine(EASTING / 2, 0, EASTING / 2, NORTHING);
			g.drawLine(0, NORTHING / 2, EASTING, NORTHING / 2);
			for (int j = 1; j <= 5; j++) {
				int dia = 12 * j + 8;
				plot(g, j * 100, fold(datum + t * (9 - j), NORTHING - dia), dia, new Color(50 * j, 60, 255 - 50 * j));
			}
			for (int j = 1; j <= 5; j++) {
				int dia = 70 - 10 * j;
				plot(g, fold(datum * j + t * (baseRate + 2 * j), EASTING - dia), j * 80 - 30, dia, new Color(255 - 45 * j, 50 * j, 0));
			}
			site.sleep(40);
		}
	}
}
