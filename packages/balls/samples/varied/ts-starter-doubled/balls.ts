import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";
export function main(): void {
  const panel = new DrawingPanel(800, 600);
  panel.setBackground(Color.LIGHT_GRAY);
  const g = panel.getGraphics();
  const random = new Random();
  const colours = [Color.YELLOW, Color.RED, Color.GREEN, Color.BLUE, Color.WHITE, Color.ORANGE, Color.BLACK];
  const x: number[] = [], y: number[] = [], sp: number[] = [], x2: number[] = [], y2: number[] = [], sp2: number[] = [];
  const first = random.nextInt(7);
  for (let i = 0; i < 5; i++) {
    x[i] = random.nextInt(700); y[i] = 0; sp[i] = random.nextInt(30) + 1;
    y2[i] = random.nextInt(500); x2[i] = 700; sp2[i] = -(i * 5 + random.nextInt(5) + 1);
  }
  while (true) {
    for (let i = 0; i < 5; i++) {
      g.setColor(colours[(first + i) % 7]);
      g.fillOval(x[i], y[i], 20 * i + 10, 20 * i + 10);
      g.fillOval(x2[i], y2[i], 20 * i + 10, 20 * i + 10);
    }
    panel.sleep(100);
    panel.clear();
    for (let i = 0; i < 5; i++) {
      y[i] += sp[i];
      if (y[i] < 0 || y[i] + 20 * i + 10 > 600) sp[i] = -sp[i];
      x2[i] += sp2[i];
      if (x2[i] < 0 || x2[i] + 20 * i + 10 > 800) sp2[i] = -sp2[i];
    }
  }
}
