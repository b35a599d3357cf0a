public class FleaProject{
static final int N=30;
static final int START=1;
static int[][] g=new int[N][N],tmp=new int[N][N];
static void run(int n){
for(int i=0;i<N;i++)for(int j=0;j<N;j++)g[i][j]=START;
for(;n>0;n--){
for(int i=0;i<N;i++)for(int j=0;j<N;j++)while(g[i][j]>0){
double d=Validator.rnd();
int y=i,x=j;
if(d<.25)y--;else if(d<.5)y++;else if(d<.75)x--;else x++;
if(y<0||x<0||y==N||x==N)continue;
g[i][j]--;tmp[y][x]++;
}
int[][] spare=g;g=tmp;tmp=spare; //old one is drained so reuse it
}
int e=0,m=0;
for(int[] r:g){for(int v:r){if(v==0)e++;if(v>m)m=v;System.out.print(v+" ");}System.out.println();}
System.out.print("empty "+e+"\nmost fleas "+m+" at");
for(int i=0;i<N;i++)for(int j=0;j<N;j++)if(g[i][j]==m)System.out.print(" ["+i+"]["+j+"]");
System.out.println();
}
}
