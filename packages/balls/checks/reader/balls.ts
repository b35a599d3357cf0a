import { distanceBetween, type Mark, type Track } from "@funfair/checks";
import { type Motion, strides } from "./motion";

export const BALLS_EACH_WAY = 5;

/** An oval that moves. */
export interface Mover extends Motion {
  /** Its place in the order of drawing, by which it is known from one run to the next. */
  id: number;
  track: Track;
  /** How it was first seen. */
  first: Mark;
}

/** A ball: its largest oval, and any outline, highlight or shadow that goes along with it. */
export interface Ball extends Mover {
  parts: Track[];
  /** See {@link strides}. */
  strides: Map<number, number>;
}

function isCamouflaged({ track }: Mover): boolean {
  return [...track.values()].every(({ camouflaged }) => camouflaged);
}

/** Whether `b` keeps to one spot on `a`, or on where `a` was `lag` frames before. */
function ridesOn(a: Track, b: Track, lag: number): boolean {
  let usual: number | undefined;
  let [kept, strayed] = [0, 0];
  for (const [frame, mark] of a) {
    const other = b.get(frame + lag);
    if (!other) continue;
    const distance = distanceBetween(mark, other);
    usual ??= distance;
    const touching = distance <= Math.max(mark.width, other.width) * Math.SQRT1_2;
    if (touching && Math.abs(distance - usual) <= 0.75) kept += 1;
    else if (++strayed > a.size / 10) return false;
  }
  return kept > strayed;
}

function together(movers: readonly Mover[]): Mover[][] {
  const groups: Mover[][] = [];
  for (const mover of movers) {
    const carries = ({ track }: Mover): boolean =>
      [0, 1, -1].some((lag) => ridesOn(track, mover.track, lag));
    const group = groups.find((members) => members.some(carries));
    if (group) group.push(mover);
    else groups.push([mover]);
  }
  return groups;
}

function ballOf(group: readonly Mover[]): Ball {
  const visible = group.filter((mover) => !isCamouflaged(mover));
  const parts = visible.length > 0 ? visible : group;
  const bulk = ({ first }: Mover): number => first.width * (first.filled ? 2 : 1);
  const body = parts.reduce((largest, part) => (bulk(part) >= bulk(largest) ? part : largest));
  const tracks = parts.map(({ track }) => track);
  return { ...body, parts: tracks, strides: strides(body) };
}

/**
 * The balls that some ovals on one course make up. Two balls can travel on top of each other too,
 * so ovals are taken as parts of one ball only when there are too many of them.
 */
export function ballsOf(movers: readonly Mover[]): Ball[] {
  const longest = Math.max(...movers.map(({ track }) => track.size));
  // Now and then an erasing oval finds its ball already erased, and looks like a ball itself.
  const real = movers.filter((mover) => 2 * mover.track.size > longest || !isCamouflaged(mover));
  const groups = real.length > BALLS_EACH_WAY ? together(real) : real.map((mover) => [mover]);
  return groups.map(ballOf);
}
