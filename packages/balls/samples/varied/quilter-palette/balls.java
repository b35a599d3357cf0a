// Warp and weft: five balls run down the cloth and five run across.
import java.awt.*;
import java.util.Random;

public class balls {
    public static void main(String[] args) {
        DrawingPanel cloth = new DrawingPanel(600, 600);
        cloth.setBackground(new Color(250, 244, 230));
        Graphics needle = cloth.getGraphics();
        Random ragBag = new Random();
        Color[] warpShade = {new Color(128, 0, 32), new Color(204, 153, 0), new Color(0, 110, 110), new Color(90, 50, 130), new Color(230, 110, 90)};
        Color[] weftShade = {Color.BLUE, Color.PINK, Color.DARK_GRAY, Color.GREEN, Color.ORANGE};
        int[] warpSize = {20, 32, 44, 56, 68};
        int[] weftSize = {65, 50, 40, 30, 15};
        int[] warpStitch = {6, 6, 6, 6, 6};
        int[] weftStitch = {3, -5, 7, -9, 11};
        int[] warp = new int[5];
        int[] weft = new int[5];
        for (int n = 0; n < 5; n++) {
            warp[n] = 20 + ragBag.nextInt(480);
            weft[n] = 20 + ragBag.nextInt(480);
        }
        while (true) {
            cloth.clear();
            for (int n = 0; n < 5; n++) {
                needle.setColor(warpShade[n]);
                needle.fillOval(70 + n * 100, warp[n], warpSize[n], warpSize[n]);
                needle.setColor(weftShade[n]);
                needle.fillOval(weft[n], 70 + n * 100, weftSize[n], weftSize[n]);
                warp[n] += warpStitch[n];
                weft[n] += weftStitch[n];
                if (warp[n] <= 0 || warp[n] >= 600 - warpSize[n]) warpStitch[n] *= -1;
                if (weft[n] <= 0 || weft[n] >= 600 - weftSize[n]) weftStitch[n] *= -1;
            }
            cloth.sleep(30);
        }
    }
}
