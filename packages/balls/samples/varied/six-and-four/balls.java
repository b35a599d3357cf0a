import java.awt.*;
import java.util.*;

//first 5 go up and down the rest go side ways
public class balls {
  public static void main(String[] args) {
    DrawingPanel panel = new DrawingPanel(800,600);
    panel.setBackground(Color.LIGHT_GRAY);
    Graphics g = panel.getGraphics();
    Random rand = new Random();
    Color[] colors = {Color.red,Color.blue,Color.green,Color.cyan,Color.pink,Color.black,Color.white,Color.orange,Color.yellow,Color.magenta};
    int[][] b = new int[10][3];
    for(int i=0;i<10;i++){ b[i][0]=rand.nextInt(700); b[i][1]=rand.nextInt(500); b[i][2]=5+2*i; }
    while(true){
      for(int i=0;i<10;i++){
        int d = 20+6*i;
        if(i<=5){
          b[i][1]+=b[i][2];
          if(b[i][1]<0||b[i][1]+d>600) b[i][2]=-b[i][2];
        }else{
          b[i][0]+=b[i][2];
          if(b[i][0]<0||b[i][0]+d>800) b[i][2]=-b[i][2];
        }
        g.setColor(colors[i]);
        g.fillOval(b[i][0],b[i][1],d,d);
      }
      panel.sleep(100);
      g.clearRect(0,0,800,600);
    }
  }
}
