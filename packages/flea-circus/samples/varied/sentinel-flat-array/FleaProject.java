public class FleaProject {
  private static final int W = 30;
  private static final int CELLS = W * W;

  private static int hop(int p) {
    while (true) {
      double d = Validator.chance();
      if (d < 0.25) {
        if (p >= W) return p - W;
      } else if (d < 0.5) {
        if (p < CELLS - W) return p + W;
      } else if (d < 0.75) {
        if (p % W != 0) return p - 1;
      } else if (p % W != W - 1) {
        return p + 1;
      }
    }
  }

  public static void simulate(int rings) {
    var pos = new int[CELLS];
    for (int i = 0; i < CELLS; i++) pos[i] = i;
    for (int t = 0; t < rings; t++)
      for (int i = 0; i < CELLS; i++) pos[i] = hop(pos[i]);

    var tally = new int[CELLS];
    for (int p : pos) tally[p]++;
    int max = 0, vacant = 0;
    for (int n : tally) {
      max = Math.max(max, n);
      if (n == 0) vacant++;
    }
    System.out.printf("%-26s%,d%n", "Total jumps", rings * CELLS);
    System.out.printf("%-26s%d / %d%n", "Vacant squares", vacant, CELLS);
    System.out.printf("%-26s%.2f%n", "Avg per occupied square", (double) CELLS / (CELLS - vacant));
    System.out.println("Most crowded:");
    for (int i = 0; i < CELLS; i++)
      if (tally[i] == max) System.out.printf("  -> Row %02d | Col %02d | %d fleas%n", i / W + 1, i % W + 1, max);
  }
}
