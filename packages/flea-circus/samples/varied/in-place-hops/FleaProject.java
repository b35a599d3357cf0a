public class FleaProject {
	static final int LENGTH = 30, WIDTH = 30;
	static void fleas(int rings) {
		int[][] g = new int[LENGTH][WIDTH];
		int[] dx = {1,-1,0,0};
		int[] dy = {0,0,1,-1};
		for(int i=0;i<LENGTH;i++) for(int j=0;j<WIDTH;j++) g[i][j]=1;
		for(int r=0;r<rings;r++)
			for(int i=0;i<LENGTH;i++)
				for(int j=0;j<WIDTH;j++)
					while(g[i][j]>0) {
						int d = Validator.getRand(4);
						try {
							g[i+dx[d]][j+dy[d]]++;
							g[i][j]--;
						} catch(ArrayIndexOutOfBoundsException e) {
							//fell off, try again
						}
					}
		int count=0, mi=0, mj=0;
		for(int i=0;i<LENGTH;i++) for(int j=0;j<WIDTH;j++) {
			if(g[i][j]==0) count++;
			if(g[i][j]>g[mi][mj]) { mi=i; mj=j; }
		}
		System.out.println("unoccupied squares:"+count);
		System.out.println("Square with most fleas: ("+mi+","+mj+") with "+g[mi][mj]+" fleas");
	}
}
