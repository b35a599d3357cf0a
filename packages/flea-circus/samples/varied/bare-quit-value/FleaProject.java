public class FleaProject {
  static final int N = 30;
  static void go(int n) {
    int[] f = new int[N * N], c = new int[N * N];
    for (int i = 0; i < f.length; i++) f[i] = i;
    while (n-- > 0)
      for (int i = 0; i < f.length; i++) f[i] = hop(f[i]);
    int e = 0, m = 0;
    for (int p : f) m = Math.max(m, ++c[p]);
    for (int k : c) if (k == 0) e++;
    System.out.println("empty " + e);
    System.out.print("max " + m + " at");
    for (int i = 0; i < c.length; i++)
      if (c[i] == m) System.out.print(" " + i / N + "," + i % N);
    System.out.println();
  }
  static int hop(int p) {
    while (true) {
      int d = Validator.rnd(4);
      if (d == 0 && p >= N) return p - N;
      if (d == 1 && p < N * N - N) return p + N;
      if (d == 2 && p % N > 0) return p - 1;
      if (d == 3 && p % N < N - 1) return p + 1;
    }
  }
}
