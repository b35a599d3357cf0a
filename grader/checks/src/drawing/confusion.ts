import { count, neighbours, pairsOf } from "../lists";
import { areInLine } from "./boxes";
import type { Track } from "./tracker";

function keepsResizing(track: Track): boolean {
  const steps = neighbours([...track.values()]);
  return 2 * count(steps, ([from, to]) => from.width !== to.width) > steps.length;
}

function sharesLane(a: Track, b: Track): boolean {
  const inLane = count([...a], ([frame, mark]) => {
    const other = b.get(frame);
    return other && areInLine(mark, other);
  });
  return 2 * inLane > a.size;
}

/**
 * Whether one of these shapes may have been taken for another, so that a fault in its track is a
 * case for `review`. With no size of its own a shape is known chiefly by its place, and that fails
 * where two pass each other in one row or column.
 *
 * @example
 * ```ts
 * const { events } = await program.run();
 * mayBeMixedUp(readDrawing(events, { shape: "oval" }).tracks); // => false
 * ```
 */
export function mayBeMixedUp(tracks: readonly Track[]): boolean {
  return pairsOf(tracks.filter(keepsResizing)).some((pair) => sharesLane(...pair));
}
