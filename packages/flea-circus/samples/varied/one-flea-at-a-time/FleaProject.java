import java.util.Arrays;

public class FleaProject {
    // the fleas dont bump into each other so i can do them one at a time
    static void run(int n) {
        int[] land = new int[900];
        for (int f = 0; f < 900; f++) {
            int x = f / 30, y = f % 30;
            for (int k = 1; k <= n; k++) {
                double d = Validator.rand();
                if (d < .25) x = x == 0 ? 1 : x - 1;
                else if (d < .5) x = x == 29 ? 28 : x + 1;
                else if (d < .75) y = y == 0 ? 1 : y - 1;
                else y = y == 29 ? 28 : y + 1;
            }
            land[x * 30 + y]++;
        }
        int[] sorted = land.clone();
        Arrays.sort(sorted);
        int none = 0;
        while (sorted[none] == 0) none++;
        int max = sorted[899];
        System.out.printf("%d/900 squares (%.1f%%) have 0 fleas%n", none, none / 9.0);
        for (int i = 0; i < 900; i++)
            if (land[i] == max)
                System.out.printf("MAX: %d fleas @ col %02d row %02d%n", max, i % 30 + 1, i / 30 + 1);
    }
}
