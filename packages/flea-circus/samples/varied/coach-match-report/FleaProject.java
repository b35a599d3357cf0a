import java.util.*;
public class FleaProject {
   static final int PITCH = 30, SQUAD = 900;
   static void match(int rings) {
      int[] down = {0, 1, 0, -1};
      int[] across = {1, 0, -1, 0};
      int[][] player = new int[SQUAD][];
      for (int p = 0; p < SQUAD; p++) player[p] = new int[] {p / PITCH, p % PITCH};
      for (int ring = 0; ring < rings; ring++) {
         for (int[] p : player) {
            int r, c;
            do {
               int d = Validator.between(0, 3);
               r = p[0] + down[d];
               c = p[1] + across[d];
            } while (Math.min(r, c) < 0 || Math.max(r, c) >= PITCH);
            p[0] = r;
            p[1] = c;
         }
      }
      Map<String, Integer> table = new HashMap<>();
      for (int[] p : player) table.merge("Row " + (p[0] + 1) + ", Col " + (p[1] + 1), 1, Integer::sum);
      int best = Collections.max(table.values());
      System.out.println("FULL TIME! Empty squares: " + (PITCH * PITCH - table.size()));
      System.out.println("Top of the league with " + best + " fleas:");
      int n = 0;
      for (String key : table.keySet()) if (table.get(key) == best) System.out.println(++n + ". " + key);
   }
}
