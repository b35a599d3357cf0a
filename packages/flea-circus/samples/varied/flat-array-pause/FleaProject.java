public class FleaProject
{
   final int BOXES = 900;
   final int THIRTY = 30;
   int[] before = new int[BOXES];
   int[] after = new int[BOXES];
   int avg; //didnt need

   public void start(int num, Validator v)
   {
      for (int a = 0; a < BOXES; a++)
         before[a] = 1;

      int done = 0;
      while (done != num)
      {
         after = new int[BOXES];
         for (int a = 0; a < BOXES; a++)
         {
            int moved = 0;
            while (moved < before[a])
            {
               double d = v.getRandom();
               if (d < .25 && a >= THIRTY)
               { after[a - THIRTY]++; moved++; }
               if (d >= .25 && d < .5 && a < 870)
               { after[a + THIRTY]++; moved++; }
               if (d >= .5 && d < .75 && a % THIRTY != 0)
               { after[a - 1]++; moved++; }
               if (d >= .75 && a % THIRTY != 29)
               { after[a + 1]++; moved++; }
            }
         }
         before = after;
         done++;
      }

      int none = 0;
      for (int a = 0; a < BOXES; a++)
         if (before[a] < 1)
            none++;
      System.out.println("The number of boxes with no fleas in it is:" + none);
      int top = 0;
      for (int a = 0; a < BOXES; a++)
         if (before[a] > before[top])
            top = a;
      System.out.println("The box with the most fleas is row " + (top / THIRTY + 1) + " colum " + (top % THIRTY + 1) + " and it has " + before[top]);
      for (int a = top + 1; a < BOXES; a++)
         if (before[a] == before[top])
            System.out.println("Also row " + (a / THIRTY + 1) + " colum " + (a % THIRTY + 1));
   }
}
