// No speeds to flip: a ball's place is worked out from the clock.
import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const fold = (d: number, room: number): number => room - Math.abs((d % (2 * room)) - room);

export function main(): void {
  const panel = new DrawingPanel(900, 450);
  const g = panel.getGraphics();
  const dice = new Random();
  const head = Array.from({ length: 10 }, () => dice.nextInt(1000));
  for (let t = 0; ; t++) {
    panel.clear();
    head.forEach((start, i) => {
      const size = 18 + 7 * i;
      const gone = start + t * (4 + i);
      g.setColor(new Color(25 * i, 60, 255 - 25 * i));
      if (i % 2 === 0) g.fillOval(80 * i + 40, fold(gone, 450 - size), size, size);
      else g.fillOval(fold(gone, 900 - size), 38 * i, size, size);
    });
    panel.sleep(30);
  }
}
