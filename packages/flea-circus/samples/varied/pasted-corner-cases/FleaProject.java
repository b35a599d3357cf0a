public class FleaProject {
   final int size = 30;
   final int last = 29;
   int[][] a = new int[size][size];

   public FleaProject(int times) {
      for (int x = 0; x < size; x++)
         for (int y = 0; y < size; y++)
            a[x][y] = 1;
      while (times > 0) {
         int[][] b = new int[size][size];
         for (int x = 0; x < size; x++) {
            for (int y = 0; y < size; y++) {
               for (int z = 0; z < a[x][y]; z++) {
                  if (x == 0 && y == 0) { //top left
                     if (Validator.two() == 0) b[1][0]++; else b[0][1]++;
                  } else if (x == 0 && y == last) { //top right
                     if (Validator.two() == 0) b[1][29]++; else b[0][28]++;
                  } else if (x == last && y == 0) { //bottom left
                     if (Validator.two() == 0) b[28][0]++; else b[29][1]++;
                  } else if (x == last && y == last) { //bottom right
                     if (Validator.two() == 0) b[28][29]++; else b[29][28]++;
                  } else if (x == 0) { //top
                     int m = Validator.three();
                     if (m == 0) b[x+1][y]++; else if (m == 1) b[x][y-1]++; else b[x][y+1]++;
                  } else if (x == last) { //bottom
                     int m = Validator.three();
                     if (m == 0) b[x-1][y]++; else if (m == 1) b[x][y-1]++; else b[x][y+1]++;
                  } else if (y == 0) { //left
                     int m = Validator.three();
                     if (m == 0) b[x+1][y]++; else if (m == 1) b[x-1][y]++; else b[x][y+1]++;
                  } else if (y == last) { //right
                     int m = Validator.three();
                     if (m == 0) b[x+1][y]++; else if (m == 1) b[x-1][y]++; else b[x][y-1]++;
                  } else {
                     int m = Validator.four();
                     if (m == 0) b[x+1][y]++; else if (m == 1) b[x-1][y]++; else if (m == 2) b[x][y-1]++; else b[x][y+1]++;
                  }
               }
            }
         }
         a = b;
         times--;
      }
   }

   public void answers() {
      int biggest = 0;
      int nobody = 0;
      for (int x = 0; x < size; x++)
         for (int y = 0; y < size; y++)
            biggest = Math.max(biggest, a[x][y]);
      System.out.println("The most fleas that ended up on top of each other was " + biggest + " and that happend here:");
      System.out.println("Row\tColumn");
      for (int x = 0; x < size; x++) {
         for (int y = 0; y < size; y++) {
            if (a[x][y] == biggest) System.out.println(x + "\t" + y);
            if (a[x][y] == 0) nobody = nobody + 1;
         }
      }
      System.out.println("Also the amount of squares that were left unocupied is " + nobody + ".");
   }
}
