import type { RunEvent } from "@funfair/engine";

/** What the library needs to know of a program that plays rounds from a menu. */
export interface MenuSettings {
  /** What the user picks the number of, in lower-case letters, as in "rolls". */
  noun: string;
  /** The id of the one check that is charged where no round can be started. */
  charges: string;
  /** More random numbers than this mean that a round is under way. Fewer may pick a greeting. */
  fewDraws: number;
  /** Words that are likely in this exercise's menus. They decide what is tried first. */
  words?: {
    /** In an option that starts a round. */
    play?: RegExp;
    /** In the question for the number, beside "how many" and the like. */
    question?: RegExp;
    /** In an option that shows results, beside "results" and the like. */
    results?: RegExp;
  };
  /** The line of a round's events that gives a result. `menuText` was shown before the round. */
  resultIn?(events: readonly RunEvent[], menuText: string): ResultLine | undefined;
}

/** A line that gives one of a round's results. */
export interface ResultLine {
  /** As it was printed. */
  line: string;
  /** Whether its value is that of a result, where otherwise only its wording is. */
  certain: boolean;
}
