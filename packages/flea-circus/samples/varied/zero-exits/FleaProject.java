import java.util.ArrayList;
public class FleaProject {
   public static final int N = 30;
   public static final int START = 1;
   // extra border so i can count from 1
   static int[][] now = new int[N + 2][N + 2];
   static int[][] later = new int[N + 2][N + 2];

   public static void fleas(int rings) {
      for (int a = 1; a <= N; a++)
         for (int b = 1; b <= N; b++) now[a][b] = START;
      for (int t = 0; t < rings; t++) {
         for (int a = 1; a <= N; a++)
            for (int b = 1; b <= N; b++)
               for (int f = now[a][b]; f > 0; f--) hop(a, b);
         for (int a = 1; a <= N; a++)
            for (int b = 1; b <= N; b++) {
               now[a][b] = later[a][b];
               later[a][b] = 0;
            }
      }
      int none = 0, big = 0;
      ArrayList<String> spots = new ArrayList<String>();
      for (int a = 1; a <= N; a++)
         for (int b = 1; b <= N; b++) {
            if (now[a][b] == 0) none++;
            if (now[a][b] > big) { big = now[a][b]; spots.clear(); }
            if (now[a][b] == big) spots.add("row " + a + " column " + b);
         }
      System.out.println("DING! The bell rang " + rings + " times and " + none + " out of 900 squares have no fleas.");
      if (spots.size() == 1) System.out.println("The square with the most fleas is " + spots.get(0) + " with " + big + " fleas.");
      else System.out.println(spots.size() + " squares tied for the most with " + big + " fleas each: " + spots);
   }

   static void hop(int a, int b) {
      int p = Validator.roll(), a2 = a, b2 = b;
      if (p < 25) a2--;
      else if (p < 50) a2++;
      else if (p < 75) b2--;
      else b2++;
      if (a2 < 1 || a2 > N || b2 < 1 || b2 > N) hop(a, b);
      else later[a2][b2]++;
   }
}
