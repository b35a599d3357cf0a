/** Ten balls. @author Pat Placeholder */
import java.awt.*;
import java.util.*;

public class balls
{
	static final int W = 900, H = 600;

	public static void main(String[] args)
	{
		DrawingPanel p = new DrawingPanel(W, H);
		Graphics2D g = p.getGraphics();
		Random r = new Random();
		ArrayList<Ball> all = new ArrayList<>();
		for (int i = 1; i <= 5; i++)
		{
			all.add(new Ball(r, 0, 2 + r.nextInt(12)));
			all.add(new Ball(r, i * 3 + r.nextInt(3), 0));
		}
		for (;;)
		{
			g.setColor(Color.BLACK);
			g.fillRect(0, 0, W, H);
			for (Ball b : all)
			{
				b.move();
				g.setColor(b.c);
				g.fillOval(b.x, b.y, b.d, b.d);
			}
			p.sleep(30);
		}
	}
}

class Ball
{
	int x, y, dx, dy, d;
	Color c;

	Ball(Random r, int dx, int dy)
	{
		this.dx = dx;
		this.dy = dy;
		d = 15 + r.nextInt(80);
		x = r.nextInt(balls.W - d);
		y = r.nextInt(balls.H - d);
		c = new Color(55 + r.nextInt(200), 55 + r.nextInt(200), 55 + r.nextInt(200));
	}

	void move()
	{
		if (x + dx < 0 || x + dx + d > balls.W) dx *= -1;
		if (y + dy < 0 || y + dy + d > balls.H) dy *= -1;
		x += dx;
		y += dy;
	}
}
