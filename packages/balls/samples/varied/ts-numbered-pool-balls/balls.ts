import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";
const W = 1000, H = 500;
const random = new Random();
export function main(): void {
  const table = new DrawingPanel(W, H);
  table.setBackground(new Color(0, 100, 0));
  const g = table.getGraphics();
  const at: number[] = [], lane: number[] = [], v: number[] = [], d: number[] = [], c: Color[] = [];
  for (let i = 0; i < 10; i++) {
    at[i] = random.nextInt(50, 300); lane[i] = 40 + (i % 5) * 85; v[i] = random.nextInt(3, 20); d[i] = random.nextInt(25, 75);
    c[i] = new Color(random.nextInt(100, 256), random.nextInt(256), random.nextInt(256));
  }
  for (let f = 0; f < 2000; f++) {
    table.clear();
    g.setColor(Color.BLACK);
    for (const px of [0, W / 2 - 10, W - 20]) { g.fillOval(px, 0, 20, 20); g.fillOval(px, H - 20, 20, 20); } // pockets
    for (let i = 0; i < 10; i++) {
      const x = i < 5 ? at[i] : lane[i] * 2, y = i < 5 ? lane[i] : at[i];
      g.setColor(c[i]); g.fillOval(x, y, d[i], d[i]);
      g.setColor(Color.WHITE); g.drawString("" + (i + 1), x + d[i] / 2, y + d[i] / 2);
      at[i] += v[i];
      if (at[i] < 0 || at[i] + d[i] > (i < 5 ? W : H)) v[i] = -v[i];
    }
    table.sleep(40);
  }
}
