public class FleaProject {
static int size=30;
public static void circus(int rings) {
	int[][] grid1=new int[size][size];
	for(int i=0;i<size;i++) {for(int j=0;j<size;j++) {grid1[i][j]=1;}}
	for(int b=1;b<=rings;b++) {
	int[][] grid2=new int[size][size];
	for(int i=0;i<size;i++) {for(int j=0;j<size;j++) {
		int left=grid1[i][j];
		while(left!=0) {
		int r=Validator.getRandom();
		if(r==0&&j+1<size) {grid2[i][j+1]++;left--;}
		else if(r==1&&j-1>=0) {grid2[i][j-1]++;left--;}
		else if(r==2&&i+1<size) {grid2[i+1][j]++;left--;}
		else if(r==3&&i-1>=0) {grid2[i-1][j]++;left--;}
	}}}
	grid1=grid2;
	int unoc=0;int max=0;
	for(int i=0;i<size;i++) {for(int j=0;j<size;j++) {if(grid1[i][j]==0)unoc++; if(grid1[i][j]>max)max=grid1[i][j];}}
	System.out.println("RING #"+b+"  Unoccupied Squares: "+unoc);
	for(int i=0;i<size;i++) {for(int j=0;j<size;j++) {if(grid1[i][j]==max)System.out.println("Most fleas: "+max+" at row "+i+" column "+j);}}
	}
}}
