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

/** The grade of one submission: what `funfair check --json` prints. */
export interface Result {
  version: 1;
  exercise: string;
  /** `unknown` when there was no source file. */
  language: string;
  seed: number;
  sandbox: string;
  score: number;
  maxScore: number;
  /** Executions of the student's code. */
  runs: number;
  checks: CheckResult[];
}

/** An instructor's changes to an exercise. */
export interface Rubric {
  /** New points by check id, or `off` to leave the check out. */
  checks: Record<string, number | "off">;
  options: Record<string, OptionValue>;
  /** The share of the score that a late submission loses, from 0 to 1. */
  latePenalty: number;
}
