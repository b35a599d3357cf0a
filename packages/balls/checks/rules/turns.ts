import type { Box } from "@funfair/checks";
import type { Ball } from "../reader/balls";
import type { Leg, Spot } from "../reader/motion";
import { Lane } from "./lane";

/** How one ball dealt with the edges in one run. `what` completes a sentence about it. */
export type Outcome =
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

function misplacedTurn(lane: Lane, leg: Leg): string {
  const gap = Math.round(lane.gap(leg.end, leg.direction));
  const side = `${Math.abs(gap)} pixels ${gap > 0 ? "short of" : "past"} ${lane.edge(leg.direction)}`;
  return `turns round at ${lane.place(leg.end)}, which is ${side}`;
}

/** Where the ball is, if it has long made no headway. */
function stuckAt({ legs }: Ball, lastTrip: Leg | undefined): Spot | undefined {
  const now = legs.at(-1)?.end;
  const arrival = lastTrip?.spots.find(({ at }) => at === lastTrip.end.at) ?? legs[0]?.start;
  return now && arrival && now.frame - arrival.frame >= STUCK_FRAMES ? now : undefined;
}

function atEdge(ball: Ball, lane: Lane, trips: readonly Leg[], direction: number): Outcome {
  const excess = (leg: Leg): number => lane.excess(leg.end, direction);
  const heading = trips.filter((leg) => leg.direction === direction);
  const gone = heading.find((leg) => lane.gap(leg.end, direction) < 0 && excess(leg) > NEAR_MISS);
  if (gone) {
    const leaves = `leaves by ${lane.edge(direction)} without turning`;
    return { kind: "wrong", what: gone === ball.legs.at(-1) ? leaves : misplacedTurn(lane, gone) };
  }

  const lastReturn = trips.findLast((leg) => leg.direction !== direction);
  const turns = heading.filter((leg) => lastReturn && leg.end.frame < lastReturn.end.frame);
  const [best] = turns.toSorted((a, b) => excess(a) - excess(b));
  if (best && excess(best) <= 0) return { kind: "bounced" };
  if (best) {
    // Balls that knock each other back turn anywhere, but a wrong limit is the same each time.
    const sameLimit = turns.length > 1 && turns.every((leg) => excess(leg) - excess(best) < 1);
    const kind = sameLimit && excess(best) > NEAR_MISS ? "wrong" : "unlucky";
    return { kind, what: misplacedTurn(lane, best) };
  }

  const stuck = stuckAt(ball, trips.at(-1));
  if (stuck) return { kind: "unlucky", what: `gets stuck at ${lane.place(stuck)}` };
  return { kind: "unfinished", what: `had not yet turned round at ${lane.edge(direction)}` };
}

/** Judges a ball that goes up and down or left and right. */
export function outcomeOf(ball: Ball, panel: Box): Outcome {
  const lane = new Lane(ball, panel);
  const trips = ball.legs.filter((leg) => lane.isTravel(leg) && !lane.leaps(leg));
  const leap = ball.legs.find((leg) => lane.leaps(leg));
  if (leap) {
    // A ball that does travel both ways may have been mistaken for its double for a moment.
    const oneWay = trips.every(({ direction }) => direction !== leap.direction);
    return {
      kind: oneWay ? "wrong" : "unlucky",
      what: `jumps from ${lane.edge(-leap.direction)} to the other side instead of turning`,
    };
  }
  const both = [1, -1].map((direction) => atEdge(ball, lane, trips, direction));
  const worst = (kind: Outcome["kind"]): Outcome | undefined => both.find((at) => at.kind === kind);
  return worst("wrong") ?? worst("unlucky") ?? worst("unfinished") ?? { kind: "bounced" };
}
