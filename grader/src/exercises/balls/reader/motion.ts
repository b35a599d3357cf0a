import type { Mark } from "./screen";
import { centre } from "./shapes";
import type { Track } from "./tracker";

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
/** The centre of a ball that changes size wobbles by this much from rounding alone. */
const WOBBLE = 0.5;

export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

function stepsOf(points: readonly Point[]): Point[] {
  return points.slice(1).map(([x, y], i) => [x - points[i][0], y - points[i][1]]);
}

function courseOf(points: readonly Point[], wobble: number): Course {
  const steps = stepsOf(points).filter(
    ([dx, dy]) => Math.abs(dx) > wobble || Math.abs(dy) > wobble,
  );
  const mostly = (holds: (step: Point, i: number) => boolean, share = NEARLY_ALL): boolean =>
    steps.filter(holds).length >= share * steps.length;
  if (steps.length < 2) return "still";
  if (mostly(([dx]) => Math.abs(dx) <= wobble)) return "vertical";
  if (mostly(([, dy]) => Math.abs(dy) <= wobble)) return "horizontal";
  const steady = ([dx, dy]: Point, i: number): boolean =>
    i === 0 ||
    (Math.abs(dx) === Math.abs(steps[i - 1][0]) && Math.abs(dy) === Math.abs(steps[i - 1][1]));
  return mostly(steady, 0.7) ? "diagonal" : "erratic";
}

function legsOf(spots: readonly Spot[]): Leg[] {
  const legs: Leg[] = [{ direction: 0, spots: [spots[0]] }];
  for (let i = 1; i < spots.length; i++) {
    const leg = legs[legs.length - 1];
    const direction = Math.sign(spots[i].at - spots[i - 1].at);
    leg.direction ||= direction;
    if (direction === -leg.direction && direction !== 0)
      legs.push({ direction, spots: [spots[i - 1], spots[i]] });
    else leg.spots.push(spots[i]);
  }
  return legs;
}

/** A ball that changes size keeps either its corner or its centre in line, so both are tried. */
export function motionOf(track: Track): Motion {
  const marks = [...track.values()];
  let points = marks.map(({ x, y }): Point => [x, y]);
  let course = courseOf(points, 0);
  if (course === "erratic" || course === "diagonal") {
    points = marks.map(centre);
    course = courseOf(points, WOBBLE);
  }
  if (course !== "vertical" && course !== "horizontal") return { course, legs: [] };
  const axis = course === "horizontal" ? 0 : 1;
  const spots = [...track.keys()].map((frame, i) => ({
    frame,
    at: points[i][axis],
    mark: marks[i],
  }));
  return { course, legs: legsOf(spots) };
}

/** The length of each step, by frame. Those next to a turn may be cut short, and are left out. */
export function strides({ legs }: Motion): Map<number, number> {
  const margin = legs.some(({ spots }) => spots.length > 3) ? 1 : 0;
  const lengths = new Map<number, number>();
  for (const { spots } of legs) {
    for (let i = 1 + margin; i < spots.length - margin; i++) {
      const [from, to] = [spots[i - 1], spots[i]];
      lengths.set(to.frame, Math.abs(to.at - from.at) / (to.frame - from.frame));
    }
  }
  return lengths;
}

/** Pixels a frame, on average. */
export function meanStride(lengths: ReadonlyMap<number, number>): number {
  let sum = 0;
  for (const length of lengths.values()) sum += length;
  return sum / lengths.size;
}
