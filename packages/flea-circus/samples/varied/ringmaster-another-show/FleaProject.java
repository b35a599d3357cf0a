public class FleaProject
{
  final int STAGE = 30, CAST = 900;
  void perform(int rings)
  {
    int[] row = new int[CAST], col = new int[CAST];
    for (int f = 0; f < CAST; f++) { row[f] = f / STAGE; col[f] = f % STAGE; }
    while (rings-- > 0)
      for (int f = 0; f < CAST; f++)
        switch (Validator.d4()) // they bounce off the tent
        {
          case 1: row[f] += row[f] == 0 ? 1 : -1; break;
          case 2: row[f] += row[f] == 29 ? -1 : 1; break;
          case 3: col[f] += col[f] == 0 ? 1 : -1; break;
          default: col[f] += col[f] == 29 ? -1 : 1;
        }
    int[] spot = new int[CAST];
    int top = 0, bare = 0;
    for (int f = 0; f < CAST; f++) top = Math.max(top, ++spot[row[f] * STAGE + col[f]]);
    for (int s = 0; s < CAST; s++)
    {
      if (spot[s] == 0) bare++;
      if (spot[s] == top) System.out.println("Top of the bill! Square (" + (s / STAGE + 1) + "," + (s % STAGE + 1) + ") with " + top + " fleas!");
    }
    System.out.println("And " + bare + " squares stand empty!");
  }
}
