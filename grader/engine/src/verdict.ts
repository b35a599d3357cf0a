import type { Place, Transcript } from "./transcript";

/** Small grids of numbers, shown side by side. */
export interface GridPicture {
  /** Tells the pictures apart. */
  kind: "grid";
  /** Each is whole, or a cutting whose first cell is at `top` and `left`. */
  grids: {
    /** Shown above it. */
    title: string;
    /** By row, then column. */
    cells: number[][];
    /** The first row's number; 0 by default. */
    top?: number;
    /** The first column's number; 0 by default. */
    left?: number;
    /** The cells to point out. */
    marked?: {
      /** In the whole grid. */
      row: number;
      /** In the whole grid. */
      column: number;
    }[];
  }[];
}

/** The tracks that shapes left on a panel. */
export interface PathsPicture {
  /** Tells the pictures apart. */
  kind: "paths";
  /** The panel's width. */
  width: number;
  /** The panel's height. */
  height: number;
  /** The centres at which each shape set off, turned and was last seen. */
  paths: {
    /** As `#rrggbb`. */
    color: string;
    /** The shape's width. */
    size: number;
    /** Each is an x and a y. */
    points: [number, number][];
    /** Set for a shape that is at fault. */
    marked?: boolean;
  }[];
}

/** A picture of what went wrong. */
export type Picture = GridPicture | PathsPicture;

/** What backs a verdict up. */
export interface Evidence {
  /** The run to show. Cut it off after the moment that matters. */
  transcript?: Transcript;
  /** Shown beside the dialogue. */
  picture?: Picture;
  /** The student's line. */
  place?: Place;
  /** Replaces the check's usual hint. */
  hint?: string;
  /** Names the way of failing. Shrinking keeps only cases that fail the same way. */
  kind?: string;
  /** Names a fault that several checks may meet. Only the first of them is charged. */
  cause?: string;
}

/** What a check, or one case of it, came to. */
export interface Verdict extends Evidence {
  /** `discard` means that this case shows nothing either way. */
  status: "pass" | "fail" | "review" | "skip" | "discard";
  /** For the student, in a sentence or two. */
  message: string;
}

/**
 * The rule held. A note is shown to the student and costs nothing.
 *
 * @example
 * ```ts
 * pass().status; // => "pass"
 * pass("You could also accept YES.").message; // => "You could also accept YES."
 * ```
 */
export function pass(note = ""): Verdict {
  return { status: "pass", message: note };
}

/**
 * The rule was broken.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["2"] });
 * const verdict = fail("No average was shown.", { transcript, hint: "Divide the total." });
 * [verdict.status, verdict.hint]; // => ["fail", "Divide the total."]
 * ```
 */
export function fail(message: string, evidence: Evidence = {}): Verdict {
  return { status: "fail", message, ...evidence };
}

/**
 * The grader cannot tell, so a person decides. Say what was looked for.
 *
 * @example
 * ```ts
 * review("No line that looks like a total was found.").status; // => "review"
 * ```
 */
export function review(message: string, evidence: Evidence = {}): Verdict {
  return { status: "review", message, ...evidence };
}

/**
 * The check cannot go on until another passes.
 *
 * @example
 * ```ts
 * skip("asks").message; // => 'Not checked until "asks" passes.'
 * ```
 */
export function skip(prerequisite: string): Verdict {
  return { status: "skip", message: `Not checked until "${prerequisite}" passes.` };
}

/** The check that the message of a {@link skip} names. Stored results hold it only there. */
export function prerequisiteOf(message: string): string | undefined {
  return /^Not checked until "(.+?)" passes\./.exec(message)?.[1];
}

/**
 * This case shows nothing either way. A check with only such cases does not pass.
 *
 * @example
 * ```ts
 * discard("No double came up in this game.").status; // => "discard"
 * ```
 */
export function discard(reason = "", evidence: Evidence = {}): Verdict {
  return { status: "discard", message: reason, ...evidence };
}
