package edu.nowhere.finalproject;

public class FleaProject {

    static final int WIDTH = 30;
    static final int TOTAL = 900;
    private int[] position = new int[TOTAL];
    private int[] population = new int[TOTAL];

    public FleaProject(int bells) {
        for (int f = 0; f < TOTAL; f++) {
            position[f] = f;
        }
        for (int b = bells; b > 0; b--) {
            for (int f = 0; f < TOTAL; f++) {
                position[f] = nextSpot(position[f]);
            }
        }
        for (int spot : position) {
            population[spot] += 1;
        }
    }

    private static int nextSpot(int spot) {
        double chance = Validator.getChance();
        if (chance < .25) {
            if (spot >= WIDTH) return spot - WIDTH;
        } else if (chance < .5) {
            if (spot < TOTAL - WIDTH) return spot + WIDTH;
        } else if (chance < .75) {
            if (spot % WIDTH != 0) return spot - 1;
        } else {
            if (spot % WIDTH != WIDTH - 1) return spot + 1;
        }
        return nextSpot(spot); // hit a wall, redo
    }

    @Override
    public String toString() {
        int max = 0, none = 0;
        for (int p : population) {
            if (p > max) max = p;
            if (p == 0) none++;
        }
        StringBuilder sb = new StringBuilder();
        sb.append("Max fleas = " + max + " at (row, col):");
        for (int s = 0; s < TOTAL; s++) {
            if (population[s] == max) {
                sb.append(" (" + (s / WIDTH + 1) + ", " + (s % WIDTH + 1) + ")");
            }
        }
        sb.append("\nSquares with no fleas = " + none + " out of " + TOTAL);
        return sb.toString();
    }
}
