// Bouncing balls: five go up and down, and five go left and right.
// Within each five, every ball has a size, a colour and a speed of its own.

import { Random } from "@funfair/basics";
import { Color, DrawingPanel, type Graphics } from "@funfair/drawing-panel";

const WIDTH = 800;
const HEIGHT = 600;
const PAUSE = 40;
const BALLS_EACH_WAY = 5;

// Each five is dealt its values from these lists, like cards, so no two get the same one.
const SIZES = [20, 30, 40, 50, 60, 70, 80];
const SPEEDS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const COLORS = [
  Color.RED,
  Color.ORANGE,
  Color.YELLOW,
  Color.GREEN,
  Color.CYAN,
  Color.BLUE,
  Color.MAGENTA,
];

const random = new Random();

/** One ball: how it looks, where it is and where it is going. */
class Ball {
  private readonly size: number;
  private readonly color: Color;
  // The top left corner of the square around the ball.
  private x: number;
  private y: number;
  // How far it moves in each frame, to the right and downwards.
  private dx: number;
  private dy: number;

  /** Puts a ball at a random place, wholly inside the panel. */
  constructor(size: number, color: Color, dx: number, dy: number) {
    this.size = size;
    this.color = color;
    this.x = random.nextInt(WIDTH - size);
    this.y = random.nextInt(HEIGHT - size);
    this.dx = dx;
    this.dy = dy;
  }

  /** Draws the ball where it is now. */
  draw(g: Graphics): void {
    g.setColor(this.color);
    g.fillOval(this.x, this.y, this.size, this.size);
  }

  /** Takes one step. It turns round first if the step would cross an edge, so it never sticks. */
  move(): void {
    if (!this.fits(this.x + this.dx, WIDTH)) {
      this.dx = -this.dx;
    }
    if (!this.fits(this.y + this.dy, HEIGHT)) {
      this.dy = -this.dy;
    }
    this.x += this.dx;
    this.y += this.dy;
  }

  /** Whether the ball would lie between 0 and `edge` if it began at `start`. */
  private fits(start: number, edge: number): boolean {
    return start >= 0 && start + this.size <= edge;
  }
}

/**
 * Opens the panel and animates the balls, for ever.
 *
 * @example
 * ```ts
 * main(); // Draws: fillOval
 * ```
 */
export function main(): void {
  const panel = new DrawingPanel(WIDTH, HEIGHT);
  panel.setBackground(Color.LIGHT_GRAY);
  const g = panel.getGraphics();

  const balls: Ball[] = [];
  addBalls(balls, 0, 1); // up and down
  addBalls(balls, 1, 0); // left and right

  while (true) {
    panel.clear();
    for (const ball of balls) {
      ball.draw(g);
      ball.move();
    }
    panel.sleep(PAUSE);
  }
}

/** Adds five different balls that set off the same way: 1 means yes, and 0 no. */
function addBalls(balls: Ball[], right: number, down: number): void {
  const sizes = [...SIZES];
  const colors = [...COLORS];
  const speeds = [...SPEEDS];
  for (let i = 0; i < BALLS_EACH_WAY; i++) {
    const speed = takeOne(speeds);
    balls.push(new Ball(takeOne(sizes), takeOne(colors), speed * right, speed * down));
  }
}

/** Removes a random item from the list and returns it, so that it cannot come up again. */
function takeOne<Item>(items: Item[]): Item {
  const removed = items.splice(random.nextInt(items.length), 1);
  return removed[0];
}
