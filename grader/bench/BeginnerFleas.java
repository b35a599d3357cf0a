import java.util.Random;

/** 100,000 rings as a beginner usually writes them: a new grid a ring, and a redraw at a wall. */
public class BeginnerFleas {
    static Random random = new Random();

    public static void main(String[] args) {
        int[][] grid = new int[30][30];
        for (int row = 0; row < 30; row++) {
            for (int col = 0; col < 30; col++) {
                grid[row][col] = 1;
            }
        }
        for (int ring = 0; ring < 100000; ring++) {
            grid = ringBell(grid);
        }
        System.out.println(grid[0][0]);
    }

    static int[][] ringBell(int[][] grid) {
        int[][] next = new int[30][30];
        for (int row = 0; row < 30; row++) {
            for (int col = 0; col < 30; col++) {
                for (int flea = 0; flea < grid[row][col]; flea++) {
                    int newRow;
                    int newCol;
                    do {
                        newRow = row;
                        newCol = col;
                        int direction = random.nextInt(4) + 1;
                        if (direction == 1) {
                            newRow--;
                        } else if (direction == 2) {
                            newRow++;
                        } else if (direction == 3) {
                            newCol--;
                        } else {
                            newCol++;
                        }
                    } while (newRow < 0 || newRow > 29 || newCol < 0 || newCol > 29);
                    next[newRow][newCol]++;
                }
            }
        }
        return next;
    }
}
