import { type Box, centreOf, type Mark, neighbours, sum, type Track } from "@funfair/checks";

/** Which way an oval goes. One that is `erratic` may be several, confused with each other. */
export type Course = "vertical" | "horizontal" | "still" | "diagonal" | "erratic";

/** Where a ball was along its course. */
export interface Spot {
  frame: number;
  at: number;
  mark: Mark;
}

/** A stretch travelled in one direction: 1 is down or right. It ends where the next begins. */
export interface Leg {
  direction: number;
  start: Spot;
  end: Spot;
  /** All of them, from `start` to `end`. */
  spots: Spot[];
}

/** How an oval moves. Only one that is vertical or horizontal has legs. */
export interface Motion {
  course: Course;
  legs: Leg[];
}

type Point = [x: number, y: number];

/** The share of its steps that must agree on a course. */
const NEARLY_ALL = 0.9;
/** The share of its steps that must repeat the one before, for a slanting course to be steady. */
const MOST = 0.7;
/** The centre of a ball that changes size wobbles by this much from rounding alone. */
const WOBBLE = 0.5;

function courseOf(points: readonly Point[], wobble: number): Course {
  const steps = neighbours(points)
    .map(([from, to]): Point => [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])])
    .filter(([dx, dy]) => dx > wobble || dy > wobble);
  const shareOf = (some: readonly unknown[]): number => some.length / steps.length;
  if (steps.length < 2) return "still";
  if (shareOf(steps.filter(([dx]) => dx <= wobble)) >= NEARLY_ALL) return "vertical";
  if (shareOf(steps.filter(([, dy]) => dy <= wobble)) >= NEARLY_ALL) return "horizontal";
  const steady = neighbours(steps).filter(([a, b]) => a[0] === b[0] && a[1] === b[1]);
  return shareOf(steady) >= MOST ? "diagonal" : "erratic";
}

function legsOf(spots: readonly Spot[]): Leg[] {
  const legs: Leg[] = [];
  for (const [from, to] of neighbours(spots)) {
    const leg = legs.at(-1);
    const direction = Math.sign(to.at - from.at);
    if (!leg || direction * leg.direction < 0) {
      legs.push({ direction, start: from, end: to, spots: [from, to] });
    } else {
      leg.direction ||= direction;
      leg.end = to;
      leg.spots.push(to);
    }
  }
  return legs;
}

/** A ball that changes size keeps either its corner or its centre in line, so both are tried. */
export function motionOf(track: Track): Motion {
  const marks = [...track.values()];
  let anchor = ({ x, y }: Box): Point => [x, y];
  let course = courseOf(marks.map(anchor), 0);
  if (course === "erratic" || course === "diagonal") {
    anchor = centreOf;
    course = courseOf(marks.map(anchor), WOBBLE);
  }
  if (course !== "vertical" && course !== "horizontal") return { course, legs: [] };
  const axis = course === "horizontal" ? 0 : 1;
  const spots = [...track].map(([frame, mark]) => ({ frame, at: anchor(mark)[axis], mark }));
  return { course, legs: legsOf(spots) };
}

/** The length of each step, by frame. Those next to a turn may be cut short, and are left out. */
export function strides({ legs }: Motion): Map<number, number> {
  const inner = legs.map(({ spots }) => spots.slice(1, -1)).filter((spots) => spots.length > 1);
  const lengths = new Map<number, number>();
  for (const spots of inner.length > 0 ? inner : legs.map((leg) => leg.spots)) {
    for (const [from, to] of neighbours(spots)) {
      lengths.set(to.frame, Math.abs(to.at - from.at) / (to.frame - from.frame));
    }
  }
  return lengths;
}

/** Pixels a frame, on average. */
export function meanStride(lengths: ReadonlyMap<number, number>): number {
  return sum([...lengths.values()]) / lengths.size;
}
