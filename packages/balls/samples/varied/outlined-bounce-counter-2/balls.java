// balls.java | Sanjay Hypothetical | 50000402
// Balls 0-4 travel vertically and 5-9 horizontally. A caption counts the bounces.

import java.awt.*;
import java.util.*;

public class balls
{
    static final int W = 700, H = 500, N = 10;
    static final Color[] PALETTE = {Color.RED, Color.BLUE, Color.ORANGE, Color.MAGENTA, Color.GREEN,
        Color.CYAN, Color.PINK, Color.YELLOW, Color.GRAY, new Color(120, 60, 10)};
    static final Random RAND = new Random();

    public static void main(String[] args)
    {
        DrawingPanel panel = new DrawingPanel(W, H);
        Graphics g = panel.getGraphics();
        int[] size = distinct(18, 70);
        int[] speed = distinct(3, 20);
        int[] along = new int[N];
        for (int i = 0; i < N; i++)
            along[i] = RAND.nextInt(track(i) - size[i]);

        int bounces = 0;
        for (;;)
        {
            g.setColor(Color.WHITE);
            g.fillRect(0, 0, W, H);
            for (int i = 0; i < N; i++)
            {
                int x = i < 5 ? 60 + 125 * i : along[i];
                int y = i < 5 ? along[i] : 40 + 90 * (i - 5);
                g.setColor(PALETTE[i]);
                g.fillOval(x, y, size[i], size[i]);
                g.setColor(Color.BLACK);
                g.drawOval(x, y, size[i], size[i]);

                int next = along[i] + speed[i];
                if (next < 0 || next + size[i] > track(i))
                {
                    speed[i] *= -1;
                    bounces++;
                }
                along[i] += speed[i];
            }
            g.drawString("Bounces: " + bounces, 10, 16);
            panel.sleep(40);
        }
    }

    // Length of the path of ball i
    static int track(int i)
    {
        return i < 5 ? H : W;
    }

    // N different random numbers from low to high
    static int[] distinct(int low, int high)
    {
        Set<Integer> seen = new HashSet<>();
        int[] result = new int[N];
        while (seen.size() < N)
        {
            int n = low + RAND.nextInt(high - low + 1);
            if (seen.add(n))
                result[seen.size() - 1] = n;
        }
        return result;
    }
}
