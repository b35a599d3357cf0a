import type { RunRequest } from "@funfair/engine/language";
import type { Ending, RunEvent } from "@funfair/engine/transcript";

/**
 * The grader and a harness exchange one JSON object a line, in UTF-8, over the harness's standard
 * input and output. The harness supplies observations, never verdicts, and ends when its input does.
 */
export type ToHarness =
  /** Keeps built code under a number. It gets no answer. `code` is each language's own affair. */
  | { type: "load"; program: number; code: unknown }
  /** Runs that code from fresh state. Answered by `wait`s, then one `end`. */
  | ({ type: "run"; program: number } & RunRequest)
  /** Answers a `wait` with a line. The harness records the `input` event. */
  | { type: "line"; text: string }
  /** Answers a `wait` by ending the run as `waiting`, or with `endOfInput` by ending the input. */
  | { type: "leave" };

/** Each message carries the events since the one before. Neighbours of one kind are merged. */
export type FromHarness =
  /** A read found nothing left over, and `lines` is used up. */
  | { type: "wait"; events: RunEvent[] }
  /**
   * `files` is the folder as the run left it, if it had one. With `spent`, the process is unfit for
   * another run and is replaced.
   */
  | {
      type: "end";
      events: RunEvent[];
      ending: Ending;
      steps: number;
      files?: Record<string, string>;
      spent?: boolean;
    };
