// ten bouncy balls, by Avery Notreal
import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

export function main(): void {
  const panel = new DrawingPanel(600, 400);
  const g = panel.getGraphics();
  const r = new Random();
  const all: { x: number; y: number; vx: number; vy: number; s: number; c: Color }[] = [];
  let n = 0;
  for (const c of [Color.RED, Color.BLUE, Color.GREEN, Color.PINK, Color.ORANGE]) {
    n++;
    all.push({ x: n * 95, y: r.nextInt(300), vx: 0, vy: r.nextInt(4, 14), s: 12 * n, c: c });
    all.push({ x: r.nextInt(500), y: n * 60, vx: 3 * n, vy: 0, s: 70 - 10 * n, c: c.darker() });
  }
  while (true) {
    for (const b of all) {
      g.setColor(b.c);
      g.fillOval(b.x, b.y, b.s, b.s);
      b.x += b.vx;
      b.y += b.vy;
      if (b.x < 0 || b.x > 600 - b.s) b.vx *= -1;
      if (b.y < 0 || b.y > 400 - b.s) b.vy *= -1;
    }
    panel.sleep(40);
    panel.clear();
  }
}
