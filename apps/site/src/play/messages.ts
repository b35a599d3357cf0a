import type { DrawCall } from "@funfair/basics/host";

/**
 * A page cannot block for input without headers that static hosts do not send. So each step runs
 * the program afresh in a worker, with the same dice and lines, and shows only what is new.
 */
export interface Step {
  program: string;
  seed: number;
  /** Every line typed so far. */
  lines: readonly string[];
  /** How many frames have been shown so far. */
  frames: number;
}

/** What the worker reports, in order. */
export type Happening =
  | { kind: "output"; text: string }
  | { kind: "frame"; calls: DrawCall[]; milliseconds: number }
  /** From a program's own watcher in `views`, for the screen beside it. */
  | { kind: "view"; data: unknown }
  /** The step's last report. After `more`, an animation goes on with another step. */
  | { kind: "end"; why: "input" | "more" | "finished" | "crashed" | "no-worker" };

/**
 * A program may have a view of its own: a folder in `views`, named for its id. Its `watch.ts` exports
 * one of these, to run in the worker before the program. Its `screen.ts` shows what that reports.
 */
export type Watcher = (report: (data: unknown) => void, isNew: () => boolean) => void;
