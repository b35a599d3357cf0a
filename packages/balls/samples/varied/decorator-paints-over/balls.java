import java.awt.Color;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;

/* Paint the balls on, let them dry, then go over them in the wall colour. */
public class balls
{
    static final Color MAGNOLIA = new Color(248, 240, 215);
    static Color[] tins = { Color.RED, Color.BLUE, Color.MAGENTA, Color.CYAN, Color.GRAY };
    static int[] left = new int[10], top = new int[10], width = new int[10], pace = new int[10];
    static boolean[] goingBack = new boolean[10];

    public static void main(String[] args)
    {
        DrawingPanel wall = new DrawingPanel(700, 550);
        wall.setBackground(MAGNOLIA);
        Graphics brush = wall.getGraphics();
        Random pick = new Random();
        ArrayList<Integer> numbers = new ArrayList<Integer>();
        for (int k = 3; k < 18; k++) numbers.add(k);
        Collections.shuffle(numbers, pick);
        for (int k = 0; k < 10; k++)
        {
            pace[k] = numbers.get(k);
            width[k] = numbers.get(14 - k) * 5;
            left[k] = pick.nextInt(600);
            top[k] = pick.nextInt(450);
        }
        do
        {
            coat(brush, false);
            wall.sleep(60);
            coat(brush, true);
            for (int k = 0; k < 5; k++) shift(top, k, 550);
            for (int k = 5; k < 10; k++) shift(left, k, 700);
        } while (true);
    }

    static void coat(Graphics brush, boolean coverUp)
    {
        for (int k = 0; k < 10; k++)
        {
            if (coverUp) brush.setColor(MAGNOLIA);
            else brush.setColor(tins[k % 5]);
            brush.fillOval(left[k], top[k], width[k], width[k]);
        }
    }

    static void shift(int[] place, int k, int corner)
    {
        if (place[k] + width[k] >= corner) goingBack[k] = true;
        if (place[k] <= 0) goingBack[k] = false;
        if (goingBack[k]) place[k] -= pace[k];
        else place[k] += pace[k];
    }
}
