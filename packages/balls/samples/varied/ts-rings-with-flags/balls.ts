import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";
class Bubble {
  forward = true;
  x: number; y: number; size: number; speed: number; color: Color; flat: boolean;
  constructor(x: number, y: number, size: number, speed: number, color: Color, flat: boolean) {
    this.x = x; this.y = y; this.size = size; this.speed = speed; this.color = color; this.flat = flat;
  }
  move() {
    const s = this.forward ? this.speed : -this.speed;
    if (this.flat) this.x += s; else this.y += s;
    const p = this.flat ? this.x : this.y;
    if (p >= 600) this.forward = false;
    if (p <= 0) this.forward = true;
  }
}
export function main(): void {
  const panel = new DrawingPanel(600, 600);
  const g = panel.getGraphics();
  const r = new Random();
  const bubbles: Bubble[] = [];
  let shade = Color.CYAN;
  for (let i = 1; i <= 5; i++) {
    bubbles.push(new Bubble(r.nextInt(500), 1, i * 12, 10, shade, false));
    bubbles.push(new Bubble(1, r.nextInt(500), i * 14, i * 3, shade, true));
    shade = shade.darker();
  }
  while (true) {
    bubbles.forEach((b) => { g.setColor(b.color); g.drawOval(b.x, b.y, b.size, b.size); b.move(); });
    panel.sleep(33);
    panel.clear();
  }
}
