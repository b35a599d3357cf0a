// Bouncing balls. Five green balls already move up and down: README.md says what to add.

import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const WIDTH = 800;
const HEIGHT = 600;
const BALLS = 5;
const SIZE = 50;
const TOP_SPEED = 30;
const PAUSE = 100;

export function main(): void {
  const panel = new DrawingPanel(WIDTH, HEIGHT);
  panel.setBackground(Color.LIGHT_GRAY);
  const g = panel.getGraphics();
  const random = new Random();

  // Ball i has its top left corner at (x[i], y[i]), and moves speed[i] pixels in each frame.
  const x: number[] = [];
  const y: number[] = [];
  const speed: number[] = [];
  for (let i = 0; i < BALLS; i++) {
    x[i] = random.nextInt(WIDTH - SIZE);
    y[i] = 0;
    speed[i] = random.nextInt(TOP_SPEED) + 1;
  }

  while (true) {
    g.setColor(Color.GREEN);
    for (let i = 0; i < BALLS; i++) {
      g.fillOval(x[i], y[i], SIZE, SIZE);
    }
    panel.sleep(PAUSE);
    panel.clear();

    for (let i = 0; i < BALLS; i++) {
      y[i] += speed[i];
      if (y[i] < 0 || y[i] + SIZE > HEIGHT) {
        speed[i] = -speed[i];
      }
    }
  }
}
