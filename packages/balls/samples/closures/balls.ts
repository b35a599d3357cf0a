// Model-written sample: it starts itself, and each ball erases, moves, draws and sleeps by itself.
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const panel = new DrawingPanel(500, 700);
const pen = panel.getGraphics();

function makeBall(n: number, sideways: boolean) {
  const size = 15 + n * 7;
  const color = new Color(n * 50, 200 - n * 40, sideways ? 0 : 255);
  const lane = Math.floor(Math.random() * 400);
  const end = (sideways ? panel.getWidth() : panel.getHeight()) - size;
  let at = 0;
  let step = n + 1;
  const paint = (paintWith: Color) => {
    pen.setColor(paintWith);
    pen.fillOval(sideways ? at : lane, sideways ? lane : at, size, size);
  };
  return () => {
    paint(Color.WHITE);
    at = Math.max(0, Math.min(end, at + step));
    if (at === 0 || at === end) step = -step;
    paint(color);
    panel.sleep(3);
  };
}

const balls = [0, 1, 2, 3, 4].flatMap((n) => [makeBall(n, false), makeBall(n, true)]);
for (;;) balls.forEach((turn) => turn());
