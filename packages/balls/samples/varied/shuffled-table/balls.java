// Written by Fay Fictional
import java.awt.*;
import java.util.*;

public class balls {
    static final int X = 0, Y = 1, SIZE = 2, SPEED = 3;

    public static void main(String[] args) {
        DrawingPanel screen = new DrawingPanel(500, 400);
        Graphics g = screen.getGraphics();
        Random r = new Random();
        Color[] paint = {Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.CYAN,
            Color.BLUE, Color.MAGENTA, Color.PINK, Color.GRAY, Color.BLACK};
        Collections.shuffle(Arrays.asList(paint), r);
        int[][] upDown = make(r);
        int[][] sideways = make(r);
        boolean running = true;
        while (running) {
            show(g, upDown, paint, 0);
            show(g, sideways, paint, 5);
            screen.sleep(60);
            g.setColor(Color.WHITE);
            for (int[] b : upDown) g.fillRect(b[X], b[Y], b[SIZE] + 1, b[SIZE] + 1);
            for (int[] b : sideways) g.fillRect(b[X], b[Y], b[SIZE] + 1, b[SIZE] + 1);
            move(upDown, Y, 400);
            move(sideways, X, 500);
        }
    }

    // Makes five balls with no repeated speeds or sizes.
    static int[][] make(Random r) {
        int[][] five = new int[5][];
        HashSet<Integer> used = new HashSet<>();
        for (int i = 0; i < 5; i++) {
            int s = r.nextInt(20) + 1;
            while (!used.add(s)) s = r.nextInt(20) + 1;
            five[i] = new int[] {r.nextInt(400) + 1, r.nextInt(300) + 1, 15 + i * 10 + r.nextInt(10), s};
        }
        return five;
    }

    // Draws five balls.
    static void show(Graphics g, int[][] five, Color[] paint, int first) {
        for (int i = 0; i < 5; i++) {
            g.setColor(paint[first + i]);
            g.fillOval(five[i][X], five[i][Y], five[i][SIZE], five[i][SIZE]);
        }
    }

    // Moves five balls.
    static void move(int[][] five, int axis, int wall) {
        for (int[] b : five) {
            b[axis] += b[SPEED];
            if (b[axis] < 0 || b[axis] > wall - b[SIZE]) b[SPEED] = 0 - b[SPEED];
        }
    }
}
