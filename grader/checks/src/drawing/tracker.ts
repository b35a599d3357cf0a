import { sum } from "../lists";
import { areInLine, distanceBetween } from "./boxes";
import type { Mark } from "./screen";

/** One shape through time: its mark in each frame that has it, by frame number. */
export type Track = Map<number, Mark>;

/** What speaks against a mark being the next one of a track. Looks weigh more than a near miss. */
const DOUBT = { missed: 4, farthest: 40, offLine: 30, size: 25, color: 20, order: 12, gap: 40 };
const DOUBT_A_PIXEL = 0.2;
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

/** How unlike two marks are, as sightings of one shape that `miss` pixels lie between. */
export function unlikeness(
  before: Mark,
  after: Mark,
  miss: number = distanceBetween(before, after),
): number {
  const resized = before.width !== after.width || before.height !== after.height;
  return (
    (miss <= 1 ? miss : DOUBT.missed + Math.min(miss * DOUBT_A_PIXEL, DOUBT.farthest)) +
    (miss <= 1 || areInLine(before, after) ? 0 : DOUBT.offLine) +
    (resized ? DOUBT.size : 0) +
    (before.color === after.color && before.filled === after.filled ? 0 : DOUBT.color)
  );
}

/** A shape is expected one step further on or, having turned, one step back. */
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

/** Makes the least doubtful link first, then the next, until none is left. Gives their doubt in all. */
function linkTheRest(
  marks: readonly Mark[],
  frame: number,
  chosen: (Follower | undefined)[],
  free: Set<Follower>,
): number {
  const links = marks.flatMap((mark, order) =>
    chosen[order]
      ? []
      : [...free].map((follower) => ({
          follower,
          order,
          cost: doubt(follower, mark, frame, order),
        })),
  );
  let doubts = 0;
  for (const { follower, order, cost } of links.sort((a, b) => a.cost - b.cost)) {
    if (cost >= TOO_DOUBTFUL || chosen[order] || !free.delete(follower)) continue;
    chosen[order] = follower;
    doubts += cost;
  }
  return doubts;
}

/**
 * Joins the marks of successive frames into tracks, whatever order they are drawn in. `meanDoubt` is
 * near 0 when the frames show a few shapes moving steadily.
 */
export function follow(frames: readonly Mark[][]): { tracks: Track[]; meanDoubt: number } {
  const tracks: Track[] = [];
  let previous: Follower[] = [];
  let absent: Follower[] = [];
  let doubts = 0;
  for (const [frame, marks] of frames.entries()) {
    const chosen = marks.map((mark, order) => {
      const usual = previous[order];
      return usual && doubt(usual, mark, frame, order) <= 1 ? usual : undefined;
    });
    if (chosen.includes(undefined) || marks.length !== previous.length) {
      const free = new Set([...absent, ...previous].filter((each) => !chosen.includes(each)));
      doubts += linkTheRest(marks, frame, chosen, free);
      absent = [...free].slice(-ABSENTEES);
    }
    previous = marks.map((mark, order) => {
      const { track, last } = chosen[order] ?? { track: new Map(), last: mark };
      if (track.size === 0) tracks.push(track);
      if (track.size === 0 && frame > 0) doubts += TOO_DOUBTFUL;
      track.set(frame, mark);
      return { track, last: mark, frame, order, dx: mark.x - last.x, dy: mark.y - last.y };
    });
  }
  const links = sum(frames.slice(1).map(({ length }) => length));
  return { tracks, meanDoubt: links > 0 ? doubts / links : TOO_DOUBTFUL };
}
