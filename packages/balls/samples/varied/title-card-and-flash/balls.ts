// Shows a title first. A ball gets a new random colour whenever it hits a wall.
import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const r = new Random();
type Ball = { x: number; y: number; dx: number; dy: number; size: number; color: Color };

function anyColor() {
  return new Color(r.nextInt(200), r.nextInt(200), r.nextInt(200));
}

export function main() {
  const panel = new DrawingPanel(800, 600);
  const g = panel.getGraphics();
  for (let n = 3; n > 0; n--) {
    g.drawString("Starting in " + n, 360, 300);
    panel.sleep(1000);
    panel.clear();
  }
  const all: Ball[] = [];
  for (let i = 0; i < 10; i++) {
    const speed = r.nextInt(20) + 3;
    const size = r.nextInt(50) + 20;
    const ball = { x: r.nextInt(700), y: r.nextInt(500), dx: 0, dy: 0, size, color: anyColor() };
    if (i < 5) ball.dy = speed;
    else ball.dx = speed;
    all.push(ball);
  }
  while (true) {
    for (const b of all) {
      const nx = b.x + b.dx;
      const ny = b.y + b.dy;
      if (nx < 0 || nx + b.size > 800 || ny < 0 || ny + b.size > 600) {
        b.dx *= -1;
        b.dy *= -1;
        b.color = anyColor();
      } else {
        b.x = nx;
        b.y = ny;
      }
      g.setColor(b.color);
      g.fillOval(b.x, b.y, b.size, b.size);
    }
    panel.sleep(50);
    g.clearRect(0, 0, 800, 600);
  }
}
