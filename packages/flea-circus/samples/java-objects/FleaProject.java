import java.util.*;

public class FleaProject {
    static final int N = 30;

    class Square {
        int row, col;
        List<Square> next = new ArrayList<>();
        List<Flea> fleas = new ArrayList<>();
    }

    class Flea {
        Square at;

        void jump() {
            at.fleas.remove(this);
            at = Validator.pick(at.next);
            at.fleas.add(this);
        }
    }

    private Square[][] board = new Square[N][N];
    private List<Flea> all = new ArrayList<>();

    FleaProject() {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++) {
                Square s = board[r][c] = new Square();
                s.row = r;
                s.col = c;
                if (r > 0) link(s, board[r - 1][c]);
                if (c > 0) link(s, board[r][c - 1]);
                Flea flea = new Flea();
                flea.at = s;
                s.fleas.add(flea);
                all.add(flea);
            }
    }

    private void link(Square a, Square b) {
        a.next.add(b);
        b.next.add(a);
    }

    void ring(int times) {
        while (times-- > 0) all.forEach(Flea::jump);
    }

    void print() {
        List<Square> squares = Arrays.stream(board).flatMap(Arrays::stream).toList();
        int most = squares.stream().mapToInt(s -> s.fleas.size()).max().getAsInt();
        System.out.println("Fullest:");
        for (Square s : squares)
            if (s.fleas.size() == most)
                System.out.println("Column: " + (s.col + 1) + "\nRow: " + (s.row + 1) + "\nFleas: " + most + "\n");
        System.out.println("Vacant:");
        System.out.println(squares.stream().filter(s -> s.fleas.isEmpty()).count());
    }
}
