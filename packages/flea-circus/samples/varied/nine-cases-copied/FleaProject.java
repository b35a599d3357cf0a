public class FleaProject {
static final int X = 30;
static final int Y = 30;
public static void fleas(int b) {
	int arr[][] = new int[X][Y];
	for(int i=0;i<X;i++) {
	for(int j=0;j<Y;j++) {
		arr[i][j]=1;
	}}
	for(int q=0;q<b;q++) {
	int arr2[][] = new int[X][Y];
	for(int i=0;i<30;i++) {
	for(int j=0;j<30;j++) {
	for(int k=0;k<arr[i][j];k++) {
		int r;
		//corners
		if(i==0&&j==0) { r=Validator.ran(2);
			if(r==1) arr2[1][0]++; else arr2[0][1]++; }
		else if(i==0&&j==29) { r=Validator.ran(2);
			if(r==1) arr2[1][29]++; else arr2[0][28]++; }
		else if(i==29&&j==0) { r=Validator.ran(2);
			if(r==1) arr2[28][0]++; else arr2[29][1]++; }
		else if(i==29&&j==29) { r=Validator.ran(2);
			if(r==1) arr2[28][29]++; else arr2[29][28]++; }
		//sides
		else if(i==0) { r=Validator.ran(3);
			if(r==1) arr2[i+1][j]++;
			if(r==2) arr2[i][j+1]++;
			if(r==3) arr2[i][j-1]++; }
		else if(i==29) { r=Validator.ran(3);
			if(r==1) arr2[i-1][j]++;
			if(r==2) arr2[i][j+1]++;
			if(r==3) arr2[i][j-1]++; }
		else if(j==0) { r=Validator.ran(3);
			if(r==1) arr2[i+1][j]++;
			if(r==2) arr2[i-1][j]++;
			if(r==3) arr2[i][j+1]++; }
		else if(j==29) { r=Validator.ran(3);
			if(r==1) arr2[i+1][j]++;
			if(r==2) arr2[i-1][j]++;
			if(r==3) arr2[i][j-1]++; }
		else { r=Validator.ran(4);
			if(r==1) arr2[i+1][j]++;
			if(r==2) arr2[i-1][j]++;
			if(r==3) arr2[i][j+1]++;
			if(r==4) arr2[i][j-1]++; }
	}}}
	arr=arr2;
	//System.out.println("here " + q);
	}
	int big=0;
	int c=0;
	for(int i=0;i<X;i++) {
	for(int j=0;j<Y;j++) {
		if(arr[i][j]>big) big=arr[i][j];
		if(arr[i][j]==0) c=c+1;
	}}
	System.out.println("most fleas is "+big+" at");
	for(int i=0;i<X;i++) {
	for(int j=0;j<Y;j++) {
		if(arr[i][j]==big) System.out.println(i+","+j);
	}}
	System.out.println(c+" unocupied squares");
}
}
