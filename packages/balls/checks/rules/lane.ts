import { type Box, median, neighbours } from "@funfair/checks";
import type { Ball } from "../reader/balls";
import type { Leg, Spot } from "../reader/motion";

/** The line along which a ball travels. */
export class Lane {
  readonly length: number;
  private readonly vertical: boolean;
  private readonly usualStep: number;
  private readonly longestStep: number;

  constructor(ball: Ball, panel: Box) {
    this.vertical = ball.course === "vertical";
    this.length = this.vertical ? panel.height : panel.width;
    const steps = [...ball.strides.values()];
    this.usualStep = median(steps) ?? 0;
    this.longestStep = steps.reduce(
      (most, step) => (this.isLeap(step) ? most : Math.max(most, step)),
      0,
    );
  }

  /** Whether the ball was put on the other side of the panel, rather than moved there. */
  leaps({ spots }: Leg): boolean {
    return neighbours(spots).some(([from, to]) => this.isLeap(Math.abs(to.at - from.at)));
  }

  private isLeap(distance: number): boolean {
    return distance > this.length / 2 && distance > 4 * this.usualStep;
  }

  /** Whether a leg is real travel, as against shaking on the spot. */
  isTravel({ start, end, spots }: Leg): boolean {
    const distance = Math.abs(end.at - start.at);
    return spots.length > 2
      ? distance > Math.min(2.5 * this.longestStep, this.length / 3)
      : distance > this.length / 3;
  }

  /** How far the ball's front is short of the edge ahead; negative once it is past. */
  gap({ mark }: Spot, direction: number): number {
    const [start, size] = this.vertical ? [mark.y, mark.height] : [mark.x, mark.width];
    return direction > 0 ? this.length - start - size : start;
  }

  /** How far beyond the allowance of its size and one step a turn here would be. */
  excess(spot: Spot, direction: number): number {
    const size = this.vertical ? spot.mark.height : spot.mark.width;
    return Math.abs(this.gap(spot, direction)) - size - this.longestStep - 1;
  }

  edge(direction: number): string {
    const [low, high] = this.vertical ? ["top", "bottom"] : ["left", "right"];
    return `the ${direction > 0 ? high : low} edge`;
  }

  place({ mark }: Spot): string {
    return this.vertical ? `y = ${Math.round(mark.y)}` : `x = ${Math.round(mark.x)}`;
  }
}
