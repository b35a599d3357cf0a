import java.util.ArrayList;
import java.util.List;

public class FleaProject {
    static final int LADO = 30;

    record Square(int row, int column) {}
    record MostFleas(int fleas, List<Square> squares) {}

    public static int[][] createGrid() {
        int[][] tablero = new int[LADO][LADO];
        for (int f = 0; f < LADO; f++)
            for (int c = 0; c < LADO; c++)
                tablero[f][c] = 1;
        return tablero;
    }

    // I use a new table for the flea don't jump two times
    public static int[][] ringBell(int[][] grid) {
        int[][] nuevo = new int[LADO][LADO];
        for (int f = 0; f < LADO; f++) {
            for (int c = 0; c < LADO; c++) {
                for (int pulga = 1; pulga <= grid[f][c]; pulga++) {
                    int f2, c2;
                    do {
                        f2 = f;
                        c2 = c;
                        int dado = Validator.aleatorio(1, 4);
                        if (dado == 1) c2++;
                        else if (dado == 2) c2--;
                        else if (dado == 3) f2++;
                        else f2--;
                    } while (f2 < 0 || c2 < 0 || f2 >= LADO || c2 >= LADO);
                    nuevo[f2][c2]++;
                }
            }
        }
        return nuevo;
    }

    public static int countUnoccupied(int[][] grid) {
        int vacias = 0;
        for (int[] fila : grid)
            for (int n : fila)
                if (n == 0) vacias++;
        return vacias;
    }

    public static MostFleas findMostFleas(int[][] grid) {
        int mayor = 0;
        List<Square> lista = new ArrayList<>();
        for (int f = 0; f < grid.length; f++) {
            for (int c = 0; c < grid[f].length; c++) {
                if (grid[f][c] > mayor) {
                    mayor = grid[f][c];
                    lista.clear();
                }
                if (grid[f][c] == mayor) lista.add(new Square(f, c));
            }
        }
        return new MostFleas(mayor, lista);
    }

    public static void playRound(int rings) {
        int[][] tablero = createGrid();
        for (int i = 1; i <= rings; i++) tablero = ringBell(tablero);
        System.out.println("The bell sounded " + rings + " times and stay " + countUnoccupied(tablero) + " squares without no flea.");
        MostFleas mas = findMostFleas(tablero);
        System.out.println("The square more full have " + mas.fleas() + " fleas, you can find it:");
        for (Square s : mas.squares())
            System.out.println("- in the line " + (s.row() + 1) + " and the colum " + (s.column() + 1));
    }
}
