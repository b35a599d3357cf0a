import java.awt.Point;
import java.util.*;

public class FleaProject
{
	private final int SIDE = 30;
	private Point[] fleas = new Point[SIDE * SIDE];

	public FleaProject(int rings)
	{
		for (int i = 0; i < fleas.length; i++)
			fleas[i] = new Point(i % SIDE, i / SIDE);
		for (int i = 0; i < rings; i++)
			bell();
	}

	private void bell()
	{
		for (Point p : fleas)
		{
			ArrayList<Point> near = new ArrayList<Point>();
			if (p.x > 0) near.add(new Point(p.x - 1, p.y));
			if (p.x < SIDE - 1) near.add(new Point(p.x + 1, p.y));
			if (p.y > 0) near.add(new Point(p.x, p.y - 1));
			if (p.y < SIDE - 1) near.add(new Point(p.x, p.y + 1));
			p.setLocation(Validator.pick(near));
		}
	}

	public void report()
	{
		HashMap<Point, Integer> tally = new HashMap<>();
		for (Point p : fleas)
			tally.put(p, tally.getOrDefault(p, 0) + 1);
		int top = Collections.max(tally.values());
		System.out.println("Vacant squares");
		System.out.println("--------------");
		System.out.println(SIDE * SIDE - tally.size());
		System.out.println();
		System.out.println("Most crowded");
		System.out.println("------------");
		for (Point p : tally.keySet())
			if (tally.get(p) == top)
				System.out.println(p + " x" + top);
	}
}
