// Robin Unreal
// This makes ten balls bounce. I made a method so that none of the random numbers come out
// the same because that kept on happening.
import java.awt.*;
import java.util.*;

public class balls {
    static Random randy = new Random();
    static DrawingPanel screen = new DrawingPanel(800, 450);
    static Graphics pen = screen.getGraphics();
    static int[] vx = different(0, 700), vy = different(0, 300), vsize = different(15, 60), vspeed = different(3, 15);
    static int[] hx = different(0, 700), hy = different(0, 350), hsize = different(15, 60), hspeed = different(3, 15);

    public static void main(String[] args) {
        screen.setBackground(Color.CYAN);
        boolean running = true;
        while (running) {
            for (int i = 0; i <= 4; i++) updown(i);
            for (int i = 0; i <= 4; i++) leftright(i);
            screen.sleep(60);
            screen.clear();
        }
    }

    static int[] different(int start, int howMany) {
        int[] a = new int[5];
        for (int i = 0; i < 5; i++) {
            a[i] = start + randy.nextInt(howMany);
            for (int j = 0; j < i; j++) {
                if (a[j] == a[i]) { i--; break; }
            }
        }
        return a;
    }

    static Color pickColor(int n) {
        switch (n) {
            case 0: return Color.RED;
            case 1: return Color.WHITE;
            case 2: return Color.BLUE;
            case 3: return Color.ORANGE;
            default: return Color.MAGENTA;
        }
    }

    static void updown(int i) {
        pen.setColor(pickColor(i));
        pen.fillOval(vx[i], vy[i], vsize[i], vsize[i]);
        if (vy[i] + vspeed[i] < 0 || vy[i] + vspeed[i] + vsize[i] > 450) vspeed[i] = 0 - vspeed[i];
        vy[i] += vspeed[i];
    }

    static void leftright(int i) {
        pen.setColor(pickColor(i).darker());
        pen.fillOval(hx[i], hy[i], hsize[i], hsize[i]);
        if (hx[i] + hspeed[i] < 0 || hx[i] + hspeed[i] + hsize[i] > 800) hspeed[i] = 0 - hspeed[i];
        hx[i] += hspeed[i];
    }
}
