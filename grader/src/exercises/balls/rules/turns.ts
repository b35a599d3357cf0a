import type { Ball } from "../reader/balls";
import { type Leg, median, type Spot } from "../reader/motion";
import type { Box } from "../reader/shapes";

/** How one ball dealt with the edges in one run. `what` completes a sentence about it. */
export type Conduct =
  /** It turned round at both edges. */
  | { kind: "bounced" }
  /** It broke the rule, whatever the dice. */
  | { kind: "wrong"; what: string }
  /** It broke the rule in a way that an unlucky random start, size or speed can explain. */
  | { kind: "unlucky"; what: string }
  /** The run was over too soon to tell. */
  | { kind: "unfinished"; what: string };

/** A turn this much further out than allowed may be within bounds for another size or speed. */
const NEAR_MISS = 50;
/** A ball that gets nowhere in this many frames is stuck. */
const STUCK_FRAMES = 60;

/** The line along which a ball travels. */
class Lane {
  readonly length: number;
  private readonly vertical: boolean;
  private readonly usualStep: number;
  private readonly longestStep: number;

  constructor(ball: Ball, panel: Box) {
    this.vertical = ball.course === "vertical";
    this.length = this.vertical ? panel.height : panel.width;
    const steps = [...ball.strides.values()];
    this.usualStep = median(steps);
    this.longestStep = steps.reduce(
      (most, step) => (this.isLeap(step) ? most : Math.max(most, step)),
      0,
    );
  }

  isLeap(distance: number): boolean {
    return distance > this.length / 2 && distance > 4 * this.usualStep;
  }

  /** Whether a leg is real travel, as against shaking on the spot. */
  isJourney({ spots }: Leg): boolean {
    const distance = Math.abs(spots[spots.length - 1].at - spots[0].at);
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

function endOf({ spots }: Leg): Spot {
  return spots[spots.length - 1];
}

function misplacedTurn(lane: Lane, leg: Leg): string {
  const gap = Math.round(lane.gap(endOf(leg), leg.direction));
  const side = `${Math.abs(gap)} pixels ${gap > 0 ? "short of" : "past"} ${lane.edge(leg.direction)}`;
  return `turns round at ${lane.place(endOf(leg))}, which is ${side}`;
}

function leaps(lane: Lane, { spots }: Leg): boolean {
  return spots.some((spot, i) => i > 0 && lane.isLeap(Math.abs(spot.at - spots[i - 1].at)));
}

/** The frames since the ball last made headway. */
function idleFrames(ball: Ball, lastJourney: Leg | undefined): number {
  const now = endOf(ball.legs[ball.legs.length - 1]).frame;
  if (!lastJourney) return now - ball.legs[0].spots[0].frame;
  const end = endOf(lastJourney);
  return now - (lastJourney.spots.find(({ at }) => at === end.at) ?? end).frame;
}

function atEdge(ball: Ball, lane: Lane, journeys: readonly Leg[], direction: number): Conduct {
  const excess = (leg: Leg): number => lane.excess(endOf(leg), direction);
  const heading = journeys.filter((leg) => leg.direction === direction);
  const gone = heading.find(
    (leg) => lane.gap(endOf(leg), direction) < 0 && excess(leg) > NEAR_MISS,
  );
  if (gone === ball.legs.at(-1))
    return { kind: "wrong", what: `leaves by ${lane.edge(direction)} without turning` };
  if (gone) return { kind: "wrong", what: misplacedTurn(lane, gone) };

  const lastReturn = journeys.findLast((leg) => leg.direction !== direction);
  const turns = heading.filter((leg) => lastReturn && endOf(leg).frame < endOf(lastReturn).frame);
  if (turns.some((leg) => excess(leg) <= 0)) return { kind: "bounced" };
  const nearMiss = turns.find((leg) => excess(leg) <= NEAR_MISS);
  if (nearMiss) return { kind: "unlucky", what: misplacedTurn(lane, nearMiss) };
  if (turns.length > 0) {
    // Balls that knock each other back turn anywhere, but a wrong limit is the same each time.
    const sameLimit =
      turns.length > 1 && turns.every((leg) => Math.abs(excess(leg) - excess(turns[0])) < 1);
    return {
      kind: sameLimit || turns.length === 1 ? "wrong" : "unlucky",
      what: misplacedTurn(lane, turns[0]),
    };
  }
  if (idleFrames(ball, journeys.at(-1)) >= STUCK_FRAMES) {
    const last = endOf(ball.legs[ball.legs.length - 1]);
    return { kind: "unlucky", what: `gets stuck at ${lane.place(last)}` };
  }
  return { kind: "unfinished", what: `had not yet turned round at ${lane.edge(direction)}` };
}

/** Judges a ball that goes up and down or left and right. */
export function conductOf(ball: Ball, panel: Box): Conduct {
  const lane = new Lane(ball, panel);
  const leap = ball.legs.find((leg) => leaps(lane, leg));
  if (leap) {
    return {
      kind: "wrong",
      what: `jumps from ${lane.edge(-leap.direction)} to the other side instead of turning`,
    };
  }
  const journeys = ball.legs.filter((leg) => lane.isJourney(leg));
  const both = [1, -1].map((direction) => atEdge(ball, lane, journeys, direction));
  const worst = (kind: Conduct["kind"]): Conduct | undefined => both.find((at) => at.kind === kind);
  return worst("wrong") ?? worst("unlucky") ?? worst("unfinished") ?? { kind: "bounced" };
}
