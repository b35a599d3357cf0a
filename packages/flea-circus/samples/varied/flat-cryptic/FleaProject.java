import java.util.Arrays;
public class FleaProject{
static final int W=30,N=900;
static void go(int n){
int[] a=new int[N];Arrays.fill(a,1);
while(n-->0){
int[] b=new int[N];
for(int i=0;i<N;i++){
int[] o=new int[4];int c=0;
if(i>=W)o[c++]=i-W;
if(i<N-W)o[c++]=i+W;
if(i%W>0)o[c++]=i-1;
if(i%W<W-1)o[c++]=i+1;
for(int k=0;k<a[i];k++)b[o[Validator.r(c)]]++;}
a=b;}
int z=0,m=0,t=0;String s="";
for(int i=0;i<N;i++){t+=a[i];
if(a[i]==0)z++;
if(a[i]>m){m=a[i];s="";}
if(a[i]==m)s+="["+i/W+"]["+i%W+"] ";}
System.out.println("check "+t);
System.out.println("empty="+z);
System.out.println("max="+m+" @ "+s);
}}
