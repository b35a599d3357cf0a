package finalproject;
import java.util.ArrayList;
public class FleaProject {
  static final int N = 30;
  static int[][] before = new int[N+2][N+2]; // only use 1-30
  static int[][] after = new int[N+2][N+2];
  static void play(int bells) {
    for (int a=1;a<=N;a++) for (int b=1;b<=N;b++) before[a][b]=1;
    System.out.println("DING! the fleas are jumping.....");
    for (int t=0;t<bells;t++) {
      for (int a=1;a<=N;a++) for (int b=1;b<=N;b++) for (int f=0;f<before[a][b];f++) {
        int na, nb;
        do {
          na=a; nb=b;
          int roll = Validator.rand(1,100);
          if (roll<=25) na--; else if (roll<=50) nb++; else if (roll<=75) na++; else nb--;
        } while (na<1||nb<1||na>N||nb>N);
        after[na][nb]++;
      }
      for (int a=1;a<=N;a++) for (int b=1;b<=N;b++) { before[a][b]=after[a][b]; after[a][b]=0; }
    }
    ArrayList<String> winners = new ArrayList<String>();
    int big=0, zeros=0;
    for (int a=1;a<=N;a++) for (int b=1;b<=N;b++) {
      if (before[a][b]==0) zeros++;
      if (before[a][b]>big) { big=before[a][b]; winners.clear(); }
      if (before[a][b]==big) winners.add(a+"-"+b);
    }
    if (winners.size()>1) System.out.println("Its a "+winners.size()+" way tie! Boxes "+winners+" each have "+big+" fleas");
    else System.out.println("The most crowded box is "+winners.get(0)+" it has "+big+" fleas");
    System.out.println(zeros+" boxes have no fleas on them");
  }
}
