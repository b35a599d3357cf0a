public class FinalMenu {
    public static void menu() {
        int keepGoing;
        do {
            Heading.head();
            int rings = Validator.askInt("Rings? ");
            while (rings < 1 || rings > FleaProject.LIMIT) rings = Validator.askInt("Bad amount. Rings? ");
            int n = FleaProject.SIZE;
            int[][] a = new int[n][n];
            for (int i = 0; i < n*n; i++) a[i/n][i%n] = 1;
            for (int t = 0; t < rings; t++) {
                int[][] b = new int[n][n];
                for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int k = 0; k < a[i][j]; ) {
                    int d = Validator.rnd(4);
                    int p = i + (d == 0 ? 1 : d == 1 ? -1 : 0), q = j + (d == 2 ? 1 : d == 3 ? -1 : 0);
                    if (p >= 0 && q >= 0 && p < n && q < n) { b[p][q]++; k++; }
                }
                a = b;
            }
            int blank = 0, best = 0;
            for (int[] r : a) for (int v : r) { if (v == 0) blank++; if (v > best) best = v; }
            System.out.println("# of squares w/o fleas = " + blank);
            System.out.println("largest # of fleas = " + best);
            for (int i = 0; i < n*n; i++) if (a[i/n][i%n] == best) System.out.println(" -> r" + (i/n+1) + " c" + (i%n+1));
            keepGoing = Validator.askInt("Play again? (1=yes, 0=no) ");
        } while (keepGoing == 1);
        System.out.println("thank you for playing");
    }
}
