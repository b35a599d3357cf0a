import java.awt.Color;
import java.awt.Graphics;
import java.util.Random;

// One row per ball, like I would do it in Excel.
public class balls {
    static final int X = 0, Y = 1, DX = 2, DY = 3, DIAM = 4, R = 5, G = 6, B = 7;

    public static void main(String[] args) {
        Random rand = new Random();
        int[][] sheet = new int[10][8];
        for (int row = 0; row < 10; row++) {
            sheet[row][X] = rand.nextInt(780);
            sheet[row][Y] = rand.nextInt(380);
            sheet[row][row < 5 ? DY : DX] = row + 2;
            sheet[row][DIAM] = 18 + 7 * row;
            for (int col = R; col <= B; col++) sheet[row][col] = rand.nextInt(220);
        }
        DrawingPanel p = new DrawingPanel(900, 500);
        Graphics g = p.getGraphics();
        for (int frame = 1; frame <= 5000; frame++) {
            g.setColor(Color.WHITE);
            g.fillRect(0, 0, 900, 500);
            g.setColor(Color.BLACK);
            g.drawString("Frame " + frame + " of 5000", 8, 16);
            for (int[] row : sheet) {
                g.setColor(new Color(row[R], row[G], row[B]));
                g.fillOval(row[X], row[Y], row[DIAM], row[DIAM]);
            }
            p.sleep(25);
            for (int[] row : sheet) {
                row[X] += row[DX];
                row[Y] += row[DY];
                if (row[X] < 0) row[DX] = Math.abs(row[DX]);
                if (row[X] + row[DIAM] > 900) row[DX] = -Math.abs(row[DX]);
                if (row[Y] < 0) row[DY] = Math.abs(row[DY]);
                if (row[Y] + row[DIAM] > 500) row[DY] = -Math.abs(row[DY]);
            }
        }
        System.out.println("End of report.");
    }
}
