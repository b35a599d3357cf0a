/**
 * Ten outlined balls, with a counter of how many times they hit a wall.
 * @author Vera Pseudo
 */
import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

public class balls
{
    static final int W = 800, H = 450;
    static final int X = 0, Y = 1, SIZE = 2, SPEED = 3;

    private int[][] vert = new int[5][4];
    private int[][] horiz = new int[5][4];
    private Color[] warm = {Color.RED, Color.ORANGE, Color.YELLOW, Color.PINK, Color.MAGENTA};
    private Color[] cool = {Color.BLUE, Color.CYAN, Color.GREEN, Color.WHITE, new Color(90, 0, 160)};
    private int bounces = 0;

    public static void main(String[] args)
    {
        balls show = new balls();
        show.fill();
        show.animate();
    }

    /** Picks sizes and speeds with no repeats. */
    private void fill()
    {
        Random gen = new Random();
        for (int i = 0; i < 5; i++)
        {
            vert[i][X] = 80 + 140 * i;
            vert[i][SIZE] = unused(gen, vert, SIZE, 20, 70);
            vert[i][SPEED] = unused(gen, vert, SPEED, 3, 18);
            horiz[i][Y] = 35 + 80 * i;
            horiz[i][SIZE] = unused(gen, horiz, SIZE, 20, 70);
            horiz[i][SPEED] = unused(gen, horiz, SPEED, 3, 18);
        }
    }

    /** Finds a random value that is not in that column yet. */
    private static int unused(Random gen, int[][] table, int column, int min, int max)
    {
        int n;
        boolean repeat;
        do
        {
            n = gen.nextInt(max - min + 1) + min;
            repeat = false;
            for (int[] row : table)
                if (row[column] == n)
                    repeat = true;
        } while (repeat);
        return n;
    }

    /** The animation loop. */
    private void animate()
    {
        DrawingPanel panel = new DrawingPanel(W, H);
        panel.setBackground(Color.LIGHT_GRAY);
        Graphics g = panel.getGraphics();
        while (true)
        {
            for (int i = 0; i < 5; i++)
            {
                draw(g, vert[i], warm[i]);
                draw(g, horiz[i], cool[i]);
                advance(vert[i], Y, H);
                advance(horiz[i], X, W);
            }
            g.drawString("Boings so far: " + bounces, 10, 15);
            panel.sleep(45);
            panel.clear();
        }
    }

    /** One ball with a black outline. */
    private static void draw(Graphics g, int[] b, Color c)
    {
        g.setColor(c);
        g.fillOval(b[X], b[Y], b[SIZE], b[SIZE]);
        g.setColor(Color.BLACK);
        g.drawOval(b[X], b[Y], b[SIZE], b[SIZE]);
    }

    /** Moves a ball, stopping it right at the wall. */
    private void advance(int[] b, int axis, int wall)
    {
        b[axis] += b[SPEED];
        if (b[axis] < 0 || b[axis] > wall - b[SIZE])
        {
            b[axis] = Math.max(0, Math.min(b[axis], wall - b[SIZE]));
            b[SPEED] = -b[SPEED];
            bounces++;
        }
    }
}
