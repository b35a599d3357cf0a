public class FleaProject {
    public static final int LENGTH = 30;
    public static final int START_FLEAS = 1;
    static int[][] board = new int[LENGTH][LENGTH];
    static int[][] temp = new int[LENGTH][LENGTH];

    //resets the board
    public static void setup() {
        for (int y = 0; y < LENGTH; y++)
            for (int x = 0; x < LENGTH; x++)
                board[y][x] = START_FLEAS;
    }

    //one ring
    public static void bell() {
        for (int y = 0; y < LENGTH; y++) {
            for (int x = 0; x < LENGTH; x++) {
                while (board[y][x] > 0) {
                    int roll = Validator.roll(100);
                    int ny = y, nx = x;
                    if (roll < 25) ny--;
                    else if (roll < 50) ny++;
                    else if (roll < 75) nx--;
                    else nx++;
                    //only counts if he stayed on the board otherwise roll again
                    if (ny >= 0 && nx >= 0 && ny < LENGTH && nx < LENGTH) {
                        temp[ny][nx]++;
                        board[y][x]--;
                    }
                }
            }
        }
        for (int y = 0; y < LENGTH; y++) {
            for (int x = 0; x < LENGTH; x++) {
                board[y][x] = temp[y][x];
                temp[y][x] = 0;
            }
        }
    }

    public static void printGrid() {
        for (int y = 0; y < LENGTH; y++) {
            for (int x = 0; x < LENGTH; x++)
                System.out.print(board[y][x] + " ");
            System.out.println();
        }
    }

    public static void printStats() {
        int zeros = 0, max = 0, total = 0, ties = 0;
        String where = "";
        for (int y = 0; y < LENGTH; y++) {
            for (int x = 0; x < LENGTH; x++) {
                total += board[y][x];
                if (board[y][x] == 0) zeros++;
                if (board[y][x] > max) {
                    max = board[y][x];
                    where = "";
                    ties = 0;
                }
                if (board[y][x] == max) {
                    where += "  -> Row: " + (y + 1) + " Col: " + (x + 1) + "\n";
                    ties++;
                }
            }
        }
        System.out.println("Total fleas = " + total);
        System.out.println("# of empty squares = " + zeros);
        System.out.println("Max fleas = " + max);
        if (ties > 1) System.out.println("Its a " + ties + " way tie!");
        System.out.println(where);
    }
}
