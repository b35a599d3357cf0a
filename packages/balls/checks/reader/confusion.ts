import { areInLine, neighbours } from "@funfair/checks";
import type { Animation } from "./animation";
import type { Ball } from "./balls";

function keepsResizing({ track }: Ball): boolean {
  const steps = neighbours([...track.values()]);
  return 2 * steps.filter(([from, to]) => from.width !== to.width).length > steps.length;
}

function sharesLane(a: Ball, b: Ball): boolean {
  const inLane = [...a.track].filter(([frame, mark]) => {
    const other = b.track.get(frame);
    return other && areInLine(mark, other);
  });
  return 2 * inLane.length > a.track.size;
}

/**
 * Whether one ball may have been taken for another. With no size of its own a ball is known chiefly
 * by its place, and that fails where two pass each other in one lane.
 */
export function mayBeMixedUp(animation: Animation): boolean {
  const resizing = animation.balls.filter(keepsResizing);
  return resizing.some((a, index) => resizing.slice(index + 1).some((b) => sharesLane(a, b)));
}
