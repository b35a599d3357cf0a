import type { OptionValue } from "./exercise";
import type { Place } from "./transcript";
import type { Picture } from "./verdict";

export type Status = "pass" | "fail" | "review" | "skip";

/** One line of a dialogue. A `note` is the grader's; the others hold a student's text. */
export interface DialogueLine {
  kind: "output" | "input" | "note";
  text: string;
}

export interface Counterexample {
  /** The token that `funfair replay` takes. */
  case: string;
  transcript: DialogueLine[];
  picture?: Picture;
}

export interface CheckResult {
  id: string;
  rule: string;
  status: Status;
  /** All of `maxScore` for a pass, and otherwise 0. */
  score: number;
  maxScore: number;
  message: string;
  /** Empty for a pass. */
  hint: string;
  /** Set for a check that a marker scores. While it waits for one, its status is `review`. */
  manual?: true;
  /** The student's line, with its text. */
  place?: Place & { code: string };
  counterexample?: Counterexample;
}

/** A type error in the student's code. */
export interface TypeFault {
  /** The compiler's name for this kind of error, such as `TS2322`. */
  id: string;
  /** In the compiler's words. */
  message: string;
  /** A plain explanation of the commonest errors; otherwise empty. */
  hint: string;
  /** The student's line, with its text. */
  place: Place & { code: string };
}

/** The grade of one submission: what `funfair check --json` prints. */
export interface Result {
  version: 1;
  exercise: string;
  /** `typescript`, `javascript`, `java` or `python`; `unknown` when there was no source file. */
  language: string;
  seed: number;
  sandbox: string;
  score: number;
  maxScore: number;
  /** Executions of the student's code. */
  runs: number;
  checks: CheckResult[];
  /** Present where types were checked and errors were found. It holds at most 50 for each program. */
  typeErrors?: TypeFault[];
  /** Present where the type checker gave up, so that type errors may be missing. It says why. */
  typesUnchecked?: string;
}

/** Something that a rubric adds for a marker to score. */
export interface ManualItem {
  points: number;
  rule: string;
}

/** One student's relief from the late penalty: all of it, more time, or a last second of their own. */
export type Extension = "waived" | { seconds: number } | { until: string };

/** An instructor's changes to an exercise. */
export interface Rubric {
  /** New points by check id, or `off` to leave the check out. */
  checks: Record<string, number | "off">;
  options: Record<string, OptionValue>;
  /** Set where a type error fails `builds`. */
  types?: "required";
  /** The share of the score that a late submission loses, from 0 to 1. */
  latePenalty: number;
  /** Set when that share is lost for each day that has begun. */
  latePerDay?: true;
  /** The seconds after a deadline within which work loses nothing. */
  lateGrace?: number;
  /** The greatest share that lateness can cost. */
  lateCap?: number;
  /** By a student's id or login, as the rubric spells it. */
  extensions?: Record<string, Extension>;
  /** By id. They follow the exercise's own checks. */
  manual?: Record<string, ManualItem>;
}
