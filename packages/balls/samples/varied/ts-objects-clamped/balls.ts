import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";
export function main(): void {
  const panel = new DrawingPanel(700, 400);
  const pen = panel.getGraphics();
  const rnd = new Random();
  const paints = [Color.RED, Color.CYAN, Color.PINK, Color.GREEN, Color.BLUE];
  const list = [];
  for (let n = 0; n < 10; n++) {
    list.push({ x: 320, y: 170, size: 15 + n * 5, paint: paints[n % 5], down: n < 5, step: (n + 2) * (rnd.nextBoolean() ? 1 : -1) });
  }
  while (true) {
    pen.clearRect(0, 0, 700, 400);
    for (const b of list) { pen.setColor(b.paint); pen.fillOval(b.x, b.y, b.size, b.size); }
    panel.sleep(16);
    for (const b of list) {
      if (b.down) {
        b.y += b.step;
        if (b.y < 0) { b.y = 0; b.step *= -1; }
        if (b.y > 400 - b.size) { b.y = 400 - b.size; b.step *= -1; }
      } else {
        b.x += b.step;
        if (b.x < 0) { b.x = 0; b.step *= -1; }
        if (b.x > 700 - b.size) { b.x = 700 - b.size; b.step *= -1; }
      }
    }
  }
}
