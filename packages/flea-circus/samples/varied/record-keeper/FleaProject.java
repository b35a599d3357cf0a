import java.util.Random;
public class FleaProject {
   final int SIDE = 30;
   final int DIRECTIONS = 4;
   public FleaProject(int rings) {
      Random random = new Random();
      int[][] old = new int[SIDE][SIDE];
      for (int i = 0; i < 900; i++) old[i/SIDE][i%SIDE] = 1;
      int most = 0, empty = 0;
      String spots = "";
      for (int ring = 0; ring < rings; ring++) {
         int[][] moved = new int[SIDE][SIDE];
         for (int i = 0; i < SIDE; i++) for (int j = 0; j < SIDE; j++) for (int k = 0; k < old[i][j]; k++) {
            int n = random.nextInt(DIRECTIONS);
            if (n == 0) moved[i == 0 ? 1 : i-1][j]++;
            if (n == 1) moved[i == 29 ? 28 : i+1][j]++;
            if (n == 2) moved[i][j == 0 ? 1 : j-1]++;
            if (n == 3) moved[i][j == 29 ? 28 : j+1]++;
         }
         old = moved;
         empty = 0;
         for (int i = 0; i < SIDE; i++) for (int j = 0; j < SIDE; j++) {
            if (old[i][j] == 0) empty++;
            if (old[i][j] > most) { most = old[i][j]; spots = i + "," + j; }
            else if (old[i][j] == most) spots += " and " + i + "," + j;
         }
      }
      System.out.println("There is " + empty + " empty spaces");
      System.out.println("Square " + spots + " had the most fleas (" + most + ")");
   }
}
