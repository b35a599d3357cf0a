import type { RunEvent } from "@funfair/engine";
import type { Box } from "./boxes";
import { framesOf } from "./frames";
import { type Mark, Screen, type Shape } from "./screen";
import { follow, type Track } from "./tracker";

/** What to look for on a panel. */
export interface DrawingSettings {
  /** The kind of shape to read, filled or not. */
  shape: Shape;
  /** How many of them a frame should hold. Knowing it makes the reading quicker. */
  perFrame?: number;
}

/** The shapes of one kind that a run drew on its `DrawingPanel`. */
export interface Drawing {
  /** The panel itself, which has no width or height if none was opened. */
  panel: Box;
  /** Every such shape in the order drawn, but for those that only erase another. */
  marks: Mark[];
  /**
   * The marks of each frame of an animation. The first frame is left out since it often differs,
   * and the last since the run may have been stopped within it. With no sleep or wipe to go by, a
   * long regular pattern is taken for frames too, so judge a still picture with {@link visibleIn}.
   */
  frames: Mark[][];
  /** Each shape followed through `frames`, in the order of their first appearance. */
  tracks: Track[];
  /** How many sleeps took some time. */
  sleeps: number;
  /** How many drawing calls there were, of any kind. */
  calls: number;
  /** How many shapes of other kinds were drawn. Lines and text do not count. */
  otherShapes: number;
}

/**
 * Reads what a run drew as a person would see it. It does not matter how the program erases, when
 * it sleeps, or in what order it draws. A shape and its outline count as one.
 *
 * @example
 * ```ts
 * const calls = [
 *   { op: "open", args: [200, 100], color: "#ffffff" },
 *   { op: "fillOval", args: [10, 10, 30, 30], color: "#ff0000" },
 *   { op: "drawOval", args: [10, 10, 30, 30], color: "#000000" },
 * ];
 * const { marks } = readDrawing([{ kind: "drawing", calls }], { shape: "oval" });
 * marks.map(({ color, rim }) => [color, rim]); // => [["#ff0000", "#000000"]]
 * ```
 */
export function readDrawing(events: readonly RunEvent[], settings: DrawingSettings): Drawing {
  const { panel, marks, sleeps, calls, otherShapes } = new Screen(events, settings.shape);
  const frames = framesOf(marks, settings.perFrame);
  return { panel, marks, frames, tracks: follow(frames).tracks, sleeps, calls, otherShapes };
}

/**
 * The shapes that are on the panel, and not yet erased, during the sleep with this number (counted
 * from 0). By default they are those that the run leaves behind. One may lie under another.
 *
 * @example
 * ```ts
 * const calls = [
 *   { op: "open", args: [200, 100], color: "#ffffff" },
 *   { op: "fillRect", args: [10, 10, 30, 30], color: "#ff0000" },
 *   { op: "fillRect", args: [50, 10, 30, 30], color: "#0000ff" },
 *   { op: "clearRect", args: [0, 0, 45, 45], color: "#0000ff" },
 * ];
 * const drawing = readDrawing([{ kind: "drawing", calls }], { shape: "rectangle" });
 * visibleIn(drawing).map(({ x }) => x); // => [50]
 * ```
 */
export function visibleIn(drawing: Drawing, sleep: number = drawing.sleeps): Mark[] {
  return drawing.marks.filter(({ drawnAt, erasedAt }) => drawnAt <= sleep && sleep < erasedAt);
}
