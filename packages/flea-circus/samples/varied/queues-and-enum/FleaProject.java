import java.util.*;

public class FleaProject {
    enum Way {
        NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0), WEST(0, -1);
        final int dr, dc;
        Way(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    class Flea { int jumps = 0; }

    class Cell {
        LinkedList<Flea> here = new LinkedList<>();
        int r, c;
        public String toString() { return "(" + r + "," + c + ")"; }
    }

    static final int SIZE = 30;
    Cell[][] cells = new Cell[SIZE][SIZE];
    Way[] ways = Way.values();
    Validator v;

    FleaProject(Validator v) {
        this.v = v;
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++) {
                cells[r][c] = new Cell();
                cells[r][c].r = r;
                cells[r][c].c = c;
                cells[r][c].here.add(new Flea());
            }
    }

    void perform(int rings) {
        for (int ring = 0; ring < rings; ring++)
            for (Cell[] row : cells)
                for (Cell cell : row)
                    // new arrivals are at the back of the line
                    while (!cell.here.isEmpty() && cell.here.peek().jumps == ring) {
                        Flea f = cell.here.poll();
                        f.jumps++;
                        send(f, cell);
                    }
    }

    void send(Flea f, Cell from) {
        Way w = ways[v.roll(4)];
        int r = from.r + w.dr, c = from.c + w.dc;
        if (r < 0 || c < 0 || r >= SIZE || c >= SIZE) send(f, from);
        else cells[r][c].here.add(f);
    }

    public String toString() {
        TreeMap<Integer, List<Cell>> byCount = new TreeMap<>();
        for (Cell[] row : cells)
            for (Cell cell : row)
                byCount.computeIfAbsent(cell.here.size(), k -> new ArrayList<>()).add(cell);
        String out = "";
        for (int k : byCount.keySet())
            if (k > 0) out += "Squares with " + k + " flea(s): " + byCount.get(k).size() + "\n";
        out += "Unoccupied squares: " + byCount.get(0).size() + "\n";
        out += "Highest population: " + byCount.lastKey() + "\n";
        out += "Location(s): " + byCount.lastEntry().getValue() + "\n";
        return out;
    }

    // for testing
    public static void main(String[] args) {
        FleaProject p = new FleaProject(new Validator());
        p.perform(50);
        System.out.println(p);
    }
}
