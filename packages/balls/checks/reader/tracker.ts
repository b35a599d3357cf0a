import type { Mark } from "./screen";
import { apart, inLine } from "./shapes";

/** One oval through time: its mark in each frame that has it, by frame number. */
export type Track = Map<number, Mark>;

/** What speaks against a mark being the next one of a track. Looks weigh more than a near miss. */
const DOUBT = {
  missed: 4,
  perPixel: 0.2,
  farthest: 40,
  offLine: 30,
  size: 25,
  color: 20,
  order: 12,
  gap: 40,
} as const;
/** With this much against every track, a mark starts a new one. */
const TOO_DOUBTFUL = 95;
/** How many tracks that have gone out of sight may still come back. */
const ABSENTEES = 30;

interface Follower {
  track: Track;
  last: Mark;
  /** The frame of `last`, its place in that frame, and the step that led to it. */
  frame: number;
  order: number;
  dx: number;
  dy: number;
}

/** How unlike two marks are, as sightings of one ball that `miss` pixels lie between. */
export function unlikeness(before: Mark, after: Mark, miss: number = apart(before, after)): number {
  const resized = before.width !== after.width || before.height !== after.height;
  return (
    (miss <= 1 ? miss : DOUBT.missed + Math.min(miss * DOUBT.perPixel, DOUBT.farthest)) +
    (miss <= 1 || inLine(before, after) ? 0 : DOUBT.offLine) +
    (resized ? DOUBT.size : 0) +
    (before.color === after.color && before.filled === after.filled ? 0 : DOUBT.color)
  );
}

/** A ball is expected one step further on or, having turned, one step back. */
function doubt(follower: Follower, mark: Mark, frame: number, order: number): number {
  const { last, dx, dy } = follower;
  const [x, y] = [mark.x - last.x, mark.y - last.y];
  const onward = Math.abs(x - dx) + Math.abs(y - dy);
  const back = Math.abs(x + dx) + Math.abs(y + dy) + 1;
  return (
    unlikeness(last, mark, Math.min(onward, back)) +
    (follower.order === order ? 0 : DOUBT.order) +
    (follower.frame === frame - 1 ? 0 : DOUBT.gap)
  );
}

/** Joins the marks of successive frames into tracks, whatever order they are drawn in. */
export class Tracker {
  /** In the order they first appeared. */
  readonly ovals: { track: Track; first: Mark }[] = [];
  /** The doubt of all links made, added up. */
  private doubts = 0;
  private links = 0;
  private previous: Follower[] = [];
  private absent: Follower[] = [];

  constructor(frames: readonly Mark[][]) {
    for (const [frame, marks] of frames.entries()) this.follow(marks, frame);
  }

  /** Near 0 when the frames show a few balls moving steadily. */
  get meanDoubt(): number {
    return this.links > 0 ? this.doubts / this.links : TOO_DOUBTFUL;
  }

  private follow(marks: readonly Mark[], frame: number): void {
    const chosen: (Follower | undefined)[] = marks.map((mark, order) => {
      const usual = this.previous[order];
      return usual && doubt(usual, mark, frame, order) <= 1 ? usual : undefined;
    });
    if (chosen.includes(undefined) || marks.length !== this.previous.length) {
      this.matchTheRest(marks, frame, chosen);
    }
    if (frame > 0) this.links += marks.length;
    this.previous = marks.map((mark, order) => {
      const follower = chosen[order] ?? this.start(mark, frame);
      follower.dx = mark.x - follower.last.x;
      follower.dy = mark.y - follower.last.y;
      follower.last = mark;
      follower.frame = frame;
      follower.order = order;
      follower.track.set(frame, mark);
      return follower;
    });
  }

  /** Makes the least doubtful link first, then the next, until none is left to make. */
  private matchTheRest(
    marks: readonly Mark[],
    frame: number,
    chosen: (Follower | undefined)[],
  ): void {
    const free = new Set([...this.absent, ...this.previous]);
    for (const follower of chosen) if (follower) free.delete(follower);
    const links: { follower: Follower; order: number; cost: number }[] = [];
    for (const [order, mark] of marks.entries()) {
      for (const follower of chosen[order] ? [] : free) {
        const cost = doubt(follower, mark, frame, order);
        if (cost < TOO_DOUBTFUL) links.push({ follower, order, cost });
      }
    }
    for (const { follower, order, cost } of links.sort((a, b) => a.cost - b.cost)) {
      if (chosen[order] || !free.delete(follower)) continue;
      chosen[order] = follower;
      this.doubts += cost;
    }
    this.absent = [...free].slice(-ABSENTEES);
  }

  private start(mark: Mark, frame: number): Follower {
    const track: Track = new Map();
    this.ovals.push({ track, first: mark });
    if (frame > 0) this.doubts += TOO_DOUBTFUL;
    return { track, last: mark, frame, order: 0, dx: 0, dy: 0 };
  }
}
