// Model-written sample: parallel arrays, with every value drawn at random.
import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const W = 800;
const H = 600;
const rand = new Random();
const palette = [Color.RED, Color.BLUE, Color.PINK, Color.CYAN, Color.BLACK, Color.LIGHT_GRAY];

function anyColor(): Color {
  return new Color(rand.nextInt(256), rand.nextInt(256), rand.nextInt(256));
}

export function main() {
  const panel = new DrawingPanel(W, H);
  const g = panel.getGraphics();
  panel.setBackground(Color.LIGHT_GRAY);
  const [x, y, size, dx, dy]: number[][] = [[], [], [], [], []];
  const color: Color[] = [];
  const order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  for (let i = 0; i < 10; i++) {
    size[i] = 20 + rand.nextInt(60);
    color[i] = anyColor();
    x[i] = rand.nextInt(W - size[i]);
    y[i] = rand.nextInt(H - size[i]);
    dx[i] = 0;
    dy[i] = 0;
    if (i < 5) dy[i] = 1 + rand.nextInt(30);
    else dx[i] = 1 + rand.nextInt(30);
  }
  for (let frame = 0; true; frame++) {
    for (const i of order) {
      g.setColor(color[i]);
      g.fillOval(x[i], y[i], size[i], size[i]);
    }
    panel.sleep(100);
    g.clearRect(0, 0, W, H);
    for (const i of order) {
      x[i] += dx[i];
      y[i] += dy[i];
      if (x[i] < 0 || x[i] > W - size[i]) { dx[i] = -dx[i]; }
      if (y[i] < 0 || y[i] > H - size[i]) { dy[i] = -dy[i]; }
    }
  }
}
