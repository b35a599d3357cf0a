package finalproject;

public class FleaProject {
  static final int N=30;
  //0 and 31 are the walls
  static int g[][][]=new int[2][N+2][N+2];
  static boolean wall[][]=new boolean[N+2][N+2];
  static int cur=0;

  void setup(){
    for(int i=0;i<N+2;i++)
      for(int j=0;j<N+2;j++){
        wall[i][j]=(i==0||j==0||i==N+1||j==N+1);
        g[cur][i][j]=wall[i][j]?0:1;
      }
  }
  void go(int bells){
    while(bells-->0){
      for(int i=1;i<=N;i++)
        for(int j=1;j<=N;j++)
          while(g[cur][i][j]>0){
            int a=i,b=j;
            boolean sideways=Validator.coin();
            int step=Validator.coin()?1:-1;
            if(sideways) b+=step; else a+=step;
            if(wall[a][b]) continue; //try agian
            g[1-cur][a][b]++;
            g[cur][i][j]--;
          }
      cur=1-cur;
    }
  }
  void show(int bells){
    int z=0,big=0; String s="";
    for(int i=1;i<=N;i++)
      for(int j=1;j<=N;j++){
        int v=g[cur][i][j];
        if(v==0) z++;
        if(v>big){ big=v; s=""; }
        if(v==big) s+="["+i+"]["+j+"] ";
      }
    //System.out.println(cur);
    System.out.println("After "+bells+" rings "+(900-z)+" squares have fleas and "+z+" are unocupied.");
    System.out.println(s+"had the most fleas ("+big+")");
  }
}
