// each ball rubs itself out, moves, draws itself and waits a bit
import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const panel = new DrawingPanel(600, 400);
const g = panel.getGraphics();
const colours = [Color.RED, Color.BLUE, Color.GREEN, Color.ORANGE, Color.BLACK];

class Mover {
  at = new Random().nextInt(300);
  n: number;
  sideways: boolean;
  step: number;
  constructor(n: number, sideways: boolean) {
    this.n = n;
    this.sideways = sideways;
    this.step = 6 + n * 3;
  }
  paint(c: Color) {
    const size = 20 + this.n * 8;
    g.setColor(c);
    if (this.sideways) g.fillOval(this.at, 20 + this.n * 70, size, size);
    else g.fillOval(40 + this.n * 110, this.at, size, size);
  }
  go() {
    this.paint(Color.WHITE);
    this.at += this.step;
    const end = this.sideways ? panel.getWidth() : panel.getHeight();
    if (this.at < 0 || this.at > end - 20) this.step = -this.step;
    this.paint(colours[this.n]);
    panel.sleep(5);
  }
}

export function main(): void {
  const movers: Mover[] = [];
  for (let n = 0; n < 5; n++) movers.push(new Mover(n, false), new Mover(n, true));
  while (true) {
    for (const m of movers) m.go();
  }
}
