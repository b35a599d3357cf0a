package edu.example.circus;

import java.util.ArrayList;
import java.util.List;

public class FleaProject {
    private static final int GRID_SIZE = 30;

    private enum Direction {
        NORTH(-1, 0), SOUTH(1, 0), WEST(0, -1), EAST(0, 1);

        final int dRow, dCol;

        Direction(int dRow, int dCol) {
            this.dRow = dRow;
            this.dCol = dCol;
        }
    }

    private static class Flea {
        private int row, col;

        Flea(int row, int col) {
            this.row = row;
            this.col = col;
        }

        boolean tryJump(Direction d) {
            int r = row + d.dRow, c = col + d.dCol;
            if (Math.min(r, c) < 0 || Math.max(r, c) >= GRID_SIZE) {
                return false;
            }
            row = r;
            col = c;
            return true;
        }
    }

    private final Flea[] troupe = new Flea[GRID_SIZE * GRID_SIZE];
    private final Validator validator;

    public FleaProject(Validator validator) {
        this.validator = validator;
        for (int i = 0; i < troupe.length; i++) {
            troupe[i] = new Flea(i / GRID_SIZE, i % GRID_SIZE);
        }
    }

    public void advance(int rings) {
        Direction[] compass = Direction.values();
        for (int ring = 0; ring < rings; ring++) {
            for (Flea flea : troupe) {
                boolean landed = false;
                while (!landed) {
                    landed = flea.tryJump(validator.choose(compass));
                }
            }
        }
    }

    @Override
    public String toString() {
        int[][] census = new int[GRID_SIZE][GRID_SIZE];
        int highest = 0, vacant = 0;
        for (Flea flea : troupe) {
            highest = Math.max(highest, ++census[flea.row][flea.col]);
        }
        List<String> places = new ArrayList<>();
        for (int r = 0; r < GRID_SIZE; r++) {
            for (int c = 0; c < GRID_SIZE; c++) {
                if (census[r][c] == 0) vacant++;
                if (census[r][c] == highest) places.add("(" + r + ", " + c + ")");
            }
        }
        return "Vacant cells: " + vacant + "\nMost populated (row, col): " + places + "\nPopulation there: " + highest + "\n";
    }
}
